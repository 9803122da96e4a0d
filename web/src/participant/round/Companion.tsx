// The agent as it sits beside a game: its body, if it has one, and its subtitles.

import type { JSX, RefObject } from "preact";
import { strings, studyLanguage } from "../../strings";
import type { AgentView, Timeline } from "../../wire";
import type { StepLink } from "../link/link";
import { Body } from "./Body";

interface Props {
  agent: AgentView | null;
  over: boolean;
  timelines(): Timeline[];
  board: RefObject<HTMLElement | null>;
  link: StepLink;
}

export function Companion({ agent, ...rest }: Props): JSX.Element | null {
  if (!agent?.character) return null;
  const { name, character, seed, lifelike } = agent;
  return (
    <Body
      name={name}
      looks={{ character, seed, lifelike, setting: "table" }}
      followsFace={agent.follows_face}
      failure={strings.round.bodyFailed(name)}
      {...rest}
    />
  );
}

export function Subtitles({ look, text }: { look: string; text: string | null }): JSX.Element {
  return (
    <div class={look} aria-live="polite">
      {text !== null && (
        <p key={text} class="bubble theirs" lang={studyLanguage}>
          {text}
        </p>
      )}
    </div>
  );
}
