import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Sensing } from "../../senses/senses";
import { strings, studyLanguage } from "../../strings";
import { Icon } from "../devices/Icon";

interface Props {
  microphone: Sensing | undefined;
  hearing: boolean;
  said: string | null;
}

/** A strip of one size, whatever it holds, so that the menu below it stays put. */
export function Hearing({ microphone, hearing, said }: Props): JSX.Element {
  const words = strings.devices.hearing;
  const on = Boolean(microphone?.stream) && !microphone?.trouble;
  const busy = on && hearing;
  // Words that are made out while more are coming in are shown too. Only older ones give way.
  const older = useRef(said);
  if (!busy) older.current = said;
  const quotes = said !== null && !(busy && said === older.current);
  return (
    <div class={`hearing${busy ? " busy" : ""}${quotes ? " said" : ""}`}>
      <span class="ear">
        <Icon name={on ? "microphone" : "warning"} />
      </span>
      {/* A screen reader that spoke while they did would be heard too. */}
      {!quotes && <p>{busy ? words.busy : on ? words.ready : words.off}</p>}
      <p aria-live="polite">
        {quotes && (
          <>
            <span class="unseen">{strings.round.youSaid} </span>
            <q lang={studyLanguage}>{said}</q>
          </>
        )}
      </p>
    </div>
  );
}
