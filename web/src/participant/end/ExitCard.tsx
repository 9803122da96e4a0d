// The way back to the recruiter. It follows the page's text, and stays in sight while that scrolls.

import "../styles/exit.css";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { strings } from "../../strings";
import type { Exit } from "../../wire";

const isWebAddress = (url: string | null): url is string => url !== null && /^https?:\/\//i.test(url);

export const leadsAnywhere = ({ code, url }: Exit): boolean => Boolean(code) || isWebAddress(url);

function Code({ code }: { code: string }): JSX.Element {
  const words = strings.recruitment.exit;
  const text = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setCopied(true);
    } catch {
      // Plain http has no clipboard. If the old way fails too, the code is left selected.
      if (text.current) getSelection()?.selectAllChildren(text.current);
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="exit-code">
      <p>
        <span>{words.code}</span>{" "}
        <strong ref={text} translate={false}>
          {code}
        </strong>
      </p>
      <button class="button" onClick={() => void copy()}>
        {copied ? words.copied : words.copy}
      </button>
      <span class={copied === false ? "exit-hint" : "unseen"} role="status">
        {copied !== null && (copied ? words.copied : words.copyByHand)}
      </span>
    </div>
  );
}

export function ExitFrame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="card exit" aria-labelledby="exit-title">
      <h2 id="exit-title">{strings.recruitment.exit.title}</h2>
      {children}
    </section>
  );
}

/** `keepsPage` opens the address in another tab, while this one still has something to send. */
export function ExitCard({ exit, keepsPage }: { exit: Exit; keepsPage?: boolean }): JSX.Element | null {
  const words = strings.recruitment.exit;
  const { code, url } = exit;
  if (!leadsAnywhere(exit)) return null;
  return (
    <ExitFrame>
      <p>{isWebAddress(url) ? words.follow : words.enter}</p>
      <div class="exit-ways">
        {code && <Code code={code} />}
        {isWebAddress(url) && (
          <a class="button primary" href={url} target={keepsPage ? "_blank" : "_self"} rel="noreferrer">
            {words.goBack}
          </a>
        )}
      </div>
    </ExitFrame>
  );
}
