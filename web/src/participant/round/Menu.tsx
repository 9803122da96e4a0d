import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../strings";
import type { MenuView } from "../../wire";

const words = strings.round;

interface Props {
  menu: MenuView;
  /** Whether the participant could make a move instead. */
  mayMove: boolean;
  onShown(): void;
  onSay(option: number | null): void;
}

export function Menu({ menu, mayMove, onShown, onSay }: Props): JSX.Element {
  useLayoutEffect(onShown, []);
  return (
    <div class="menu" role="group" aria-labelledby="menu-title">
      <p id="menu-title" class="menu-title">
        {words.menu[menu.kind]}
      </p>
      <div class="lines">
        {menu.options.map((line, option) => (
          <button key={option} class="line" onClick={() => onSay(option)}>
            {line}
          </button>
        ))}
      </div>
      {menu.your_turn ? (
        <button class="pass" onClick={() => onSay(null)}>
          <span aria-hidden="true">{words.tell}</span> <q>{menu.mid_turn ? words.goOn : words.yourTurn}</q>
        </button>
      ) : (
        mayMove && <p class="skip">{words.skipHint}</p>
      )}
    </div>
  );
}
