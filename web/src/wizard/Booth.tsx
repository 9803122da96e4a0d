// All that a wizard has before them in one session.

import "./styles/booth.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../hooks";
import { AgentState } from "./AgentState";
import { Conduct } from "./Conduct";
import { Controls } from "./menu/Controls";
import { Microphone } from "./Microphone";
import { Mirror } from "./mirror/Mirror";
import { GameView, Promised } from "./Reins";
import { Seat } from "./seat";
import { Sign } from "./Sign";
import { Transcript } from "./Transcript";

interface Props {
  session: string;
  name: string;
  takeOver: boolean;
  /** How many other participants cannot begin for want of a wizard. */
  othersWaiting: number;
  onLeave(): void;
  /** The seat was someone else's before it was ever ours. */
  onTurnedAway(): void;
  onEnded(): void;
}

export function Booth(props: Props): JSX.Element {
  const { session, name, takeOver, othersWaiting, onLeave, onTurnedAway, onEnded } = props;
  const seat = useMemo(() => new Seat(session, name), []);
  const redraw = useRedraw();
  useLayoutEffect(() => {
    seat.onChange = redraw;
    seat.sit(takeOver);
    return () => seat.leave();
  }, []);

  const { standing, view } = seat;
  const hasEnded = view?.participant.screen.type === "end";
  useEffect(() => {
    if (standing.type === "taken" && !view) onTurnedAway();
    else if (hasEnded) onEnded();
  }, [standing.type, hasEnded]);

  if (standing.type === "taken" || standing.type === "barred") {
    return (
      <main class="lobby">
        <div class="card naming">
          <h1>You are not in this seat</h1>
          <p role="alert">
            {standing.type === "barred"
              ? standing.reason
              : `${standing.by} ${view ? "has taken it over" : "is sitting there"}.`}
          </p>
          <div class="row">
            <button class="button primary" onClick={onLeave}>
              Back to the list
            </button>
            {standing.type === "taken" && (
              <button class="button" onClick={() => seat.sit(true)}>
                Take the seat
              </button>
            )}
          </div>
        </div>
      </main>
    );
  }

  const isLive = standing.type === "seated";
  const desk = view?.desk ?? null;
  const screen = view?.participant.screen;
  const reins = view?.reins ?? null;
  const agent = screen && "agent" in screen ? screen.agent : null;
  const talk = (
    <>
      <Microphone seat={seat} />
      {desk && (
        <AgentState name={agent?.name ?? "The agent"} desk={desk} clock={isLive ? seat.clock : null} />
      )}
      {desk && <Transcript entries={desk.transcript} language={view?.participant.language} />}
    </>
  );
  return (
    <main class="booth" data-reins={reins ? (reins.drives ? "drives" : "watches") : undefined}>
      <div class="watch">
        <div class="row whose">
          <h1>{view?.participant.title ?? "Wizard"}</h1>
          <p role="status">{othersWaiting > 0 && `${othersWaiting} more waiting`}</p>
          {isLive && reins?.game.ending === null && <Conduct session={session} game={reins.game} />}
          <button class="quiet" onClick={onLeave}>
            Leave the seat
          </button>
        </div>
        {view && reins ? (
          <GameView key={view.participant.step} reins={reins} seat={seat} step={view.participant.step} />
        ) : (
          <Mirror view={view && standing.type !== "away" ? view.participant : null} clock={seat.clock} />
        )}
        {!reins?.drives && talk}
      </div>
      <div class="act">
        <Sign seat={seat} />
        {reins?.drives ? (
          // The menu is left out, so that every key is the game's.
          <>
            <Promised reins={reins} seat={seat} />
            {talk}
          </>
        ) : (
          view &&
          desk && (
            <Controls
              key={view.participant.step}
              desk={{ ...desk, has_control: isLive && desk.has_control }}
              language={view.participant.language}
              order={(order) => seat.order(order)}
            />
          )
        )}
      </div>
    </main>
  );
}
