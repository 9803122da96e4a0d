// Says at a glance whose turn it is.

import type { JSX } from "preact";
import { useTicks } from "../hooks";
import type { SessionClock } from "../participant/link/clock";
import type { Desk, Millis, Reins } from "../wire";
import type { Seat } from "./seat";
import { SCREENS, SIGNALS } from "./words";

type Reading = [tone: "idle" | "trouble" | "control" | "due", headline: string, detail: string];

function question({ transcript }: Desk): string {
  const last = transcript.findLast(({ type }) => type !== "agent");
  if (last?.type === "signal") return `The participant ${SIGNALS[last.signal]}.`;
  return last ? `“${last.text}”` : "The participant has made a gesture.";
}

function situation(desk: Desk, isHearing: boolean): string {
  if (desk.is_about_to_speak) {
    return isHearing
      ? "The answer waits until the participant has finished."
      : "The agent is about to speak.";
  }
  if (isHearing) return "The participant is speaking. You can choose already.";
  if (desk.is_speaking) return "The agent is speaking.";
  if (desk.period === "interrupted") return "The agent has been interrupted. Pass lets it go on.";
  return "Nothing waits for an answer.";
}

function readGame({ game, drives }: Reins): Reading | null {
  if (game.ending) return ["idle", "The game is over", "The participant is about to go on."];
  if (game.hold?.type === "researcher") {
    return game.has_begun
      ? ["idle", "The game is paused", "Resume lets it go on."]
      : ["idle", "The game has not begun", "Start lets it begin, once everyone is ready."];
  }
  if (game.hold) return ["idle", "The game stands still", "It waits for the participant."];
  return drives ? ["control", "You are driving", "The agent speaks by itself."] : null;
}

function read({ standing, view }: Seat): Reading {
  const screen = view?.participant.screen;
  if (screen?.type === "end") return ["idle", "The session is over", "You can leave the seat."];
  if (standing.type === "away") {
    return [
      "trouble",
      "The participant is away",
      "Their time stands still. You keep the seat for their return.",
    ];
  }
  if (standing.type !== "seated" || !view || !screen) {
    const meanwhile = view?.reins?.drives ? "your keys do nothing" : "the keywords answer";
    return ["trouble", "Connecting…", `Until then, ${meanwhile}.`];
  }
  const { desk, reins } = view;
  // Whoever can answer for the agent is told of that, and not of the game.
  const ofGame = reins && (reins.drives || !desk?.has_control) ? readGame(reins) : null;
  if (ofGame) return ofGame;
  if (!desk) return ["idle", "Nothing to answer just now", `${SCREENS[screen.type]}.`];
  if (!desk.has_control)
    return ["idle", "The agent is running itself", "Control passes to you when it stops."];
  if (desk.answer_by !== null) return ["due", "Your turn: answer now", question(desk)];
  return ["control", "You have control", situation(desk, "hearing" in screen && screen.hearing)];
}

function Countdown(props: { until: Millis; whole: Millis; clock: SessionClock }): JSX.Element {
  useTicks(100);
  const left = Math.min(props.whole, Math.max(0, props.until - props.clock.now()));
  return (
    <>
      <p class="countdown" role="timer">
        <b>{Math.ceil(left / 1000)} s</b> until the keywords answer
      </p>
      <div class="fuse" style={{ scale: `${left / props.whole} 1` }} />
    </>
  );
}

export function Sign({ seat }: { seat: Seat }): JSX.Element {
  const [tone, headline, detail] = read(seat);
  const desk = seat.view?.desk;
  return (
    <div class="sign" data-tone={tone}>
      <div role="status">
        <h2>{headline}</h2>
        <p title={detail}>{detail}</p>
      </div>
      {tone === "due" && typeof desk?.answer_by === "number" && (
        <Countdown until={desk.answer_by} whole={desk.patience} clock={seat.clock} />
      )}
    </div>
  );
}
