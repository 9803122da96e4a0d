import type { JSX } from "preact";
import { strings } from "../strings";
import type { PauseCause } from "../wire";
import { useModal } from "./useModal";

export function Paused({ cause }: { cause: PauseCause }): JSX.Element {
  const words = strings.recruitment.paused;
  return (
    <dialog
      {...useModal()}
      class="card paused"
      role="alertdialog"
      aria-labelledby="paused-title"
      aria-describedby="paused-text"
    >
      <div class="pause-sign" aria-hidden="true" />
      <h2 id="paused-title">{words.title}</h2>
      <div id="paused-text">
        <p>{words[cause]}</p>
        <p>{words.wait}</p>
      </div>
    </dialog>
  );
}
