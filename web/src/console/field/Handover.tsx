// A seat that the kiosk has opened, until the participant has it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Copyable } from "../Copyable";
import { playerAddress } from "../replay/words";
import { liveAddress, seatLink } from "./addresses";
import { LocalWarning } from "./LocalWarning";
import { QrCode } from "./QrCode";
import type { OpenedSeat } from "./wire";

export interface Seated {
  id: string;
  seat: OpenedSeat;
}

interface Props {
  study: string;
  seated: Seated;
  onStartHere(): void;
  onDone(): void;
}

export function Handover({ study, seated: { id, seat }, onStartHere, onDone }: Props): JSX.Element {
  const [warns, setWarns] = useState(seat.is_known);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.focus(), [warns]);
  const link = seatLink(study, seat);

  if (warns) {
    return (
      <div key="warning" ref={card} class="card stack known" tabIndex={-1}>
        <div class="stack" role="alert">
          <h2>{id} already has a session</h2>
          <p>
            No new one was made, and the language and values that you entered were not taken. Going on opens{" "}
            <a href={playerAddress(seat.session)}>that session</a> where it stopped, or at its end if it is
            over. If this is somebody else, give them another id.
          </p>
        </div>
        <div class="actions equal">
          <button class="button primary" onClick={onDone}>
            Enter another id
          </button>
          <button class="button" onClick={() => setWarns(false)}>
            It is the same person
          </button>
        </div>
      </div>
    );
  }
  return (
    <div key="link" ref={card} class="card stack" tabIndex={-1}>
      <h2>{seat.is_known ? `The earlier session of ${id}` : `A seat for ${id}`}</h2>
      <div class="recruiting">
        <div class="stack">
          <p class="hint">Scan the code or open the link on their device. Whoever has it has this seat.</p>
          <Copyable what="the link" text={link} />
          <a href={liveAddress(seat.session)}>Watch this session</a>
        </div>
        <QrCode link={link} fileName={`${study}-${seat.session}-qr`} />
      </div>
      <LocalWarning />
      <div class="actions equal">
        <button class="button primary" onClick={onDone}>
          Seat the next person
        </button>
        <button class="button" onClick={onStartHere}>
          Start on this computer
        </button>
      </div>
    </div>
  );
}
