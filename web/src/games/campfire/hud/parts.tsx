import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../../strings";
import { iconOf, type Subject } from "../art/icons";

export function Icon({ of, alt = "" }: { of: Subject; alt?: string }): JSX.Element {
  return <img class="cf-icon" src={iconOf(of)} alt={alt} draggable={false} />;
}

/** A shortcut, which is hidden from someone who plays by touch. The help panel lists them for a screen reader. */
export function Key({ name }: { name: string | number }): JSX.Element {
  return <kbd aria-hidden="true">{name}</kbd>;
}

interface PanelProps {
  title: string;
  kind: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The game goes on behind it. */
export function Panel({ title, kind, onClose, children }: PanelProps): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  // Someone who has tabbed to the button that opens it would otherwise have to tab back through the pack.
  useLayoutEffect(() => {
    if (document.activeElement?.matches(".cf-hud button"))
      panel.current?.querySelector<HTMLElement>(".cf-contents button, .cf-contents[tabindex]")?.focus();
  }, [title]);
  return (
    <section ref={panel} class={`cf-panel ${kind}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <button class="cf-close" aria-label={strings.campfire.close} onClick={onClose}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 6L18 18M18 6L6 18" />
        </svg>
      </button>
      <div class="cf-contents" tabIndex={kind === "cf-help" ? 0 : undefined}>
        {children}
      </div>
    </section>
  );
}
