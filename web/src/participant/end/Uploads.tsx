import type { JSX } from "preact";
import { strings } from "../../strings";
import { Help, Success } from "../devices/notes";

const MEGABYTE = 1e6;

/** Someone who was not recorded sees nothing, and nobody with an exit is told that they can close the page. */
export function Uploads({
  pendingBytes,
  hasExit,
}: {
  pendingBytes: number | null;
  hasExit: boolean;
}): JSX.Element {
  const words = strings.devices.uploads;
  return (
    <div class="uploads" role="status">
      {pendingBytes === 0 && <Success>{hasExit ? words.doneButExit : words.done}</Success>}
      {pendingBytes !== null && pendingBytes > 0 && (
        <Help cause={words.pending}>
          <p aria-live="off">{words.left(Math.max(0.1, pendingBytes / MEGABYTE).toFixed(1))}</p>
        </Help>
      )}
    </div>
  );
}
