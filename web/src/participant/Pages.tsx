// The screens that are only text to read.

import type { JSX } from "preact";
import { strings, studyLanguage } from "../strings";
import type { StepLink } from "./link/link";

/** The server makes this HTML from Markdown, and lets no markup of anyone else's through. */
export function Prose({ html }: { html: string }): JSX.Element {
  return <div class="prose" lang={studyLanguage} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Consent({ html, link }: { html: string; link: StepLink }): JSX.Element {
  return (
    <div class="sheet">
      <Prose html={html} />
      <div class="actions equal">
        <button class="button" onClick={() => link.send({ type: "consent", agree: true })}>
          {strings.consent.agree}
        </button>
        <button class="button" onClick={() => link.send({ type: "consent", agree: false })}>
          {strings.consent.decline}
        </button>
      </div>
    </div>
  );
}

export function Page({ html, link }: { html: string; link: StepLink }): JSX.Element {
  return (
    <div class="sheet">
      <Prose html={html} />
      <div class="actions">
        <button class="button primary" onClick={() => link.send({ type: "continue" })}>
          {strings.continue}
        </button>
      </div>
    </div>
  );
}
