// What needs attention now.

import type { JSX } from "preact";
import { strings } from "../../../strings";
import type { SurvivalView } from "../../../wire";
import type { Subject } from "../art/icons";
import { nameOf } from "../company";
import { countOf } from "../play/kinds";
import { Icon } from "./parts";
import type { Status, Want } from "./status";

const DIRE = 15;

/** Only the most pressing one, so that the view stays clear. */
function troubleOf(status: Status, game: SurvivalView): [Subject, string] | null {
  const words = strings.campfire.troubles;
  const { fallen, partners, in_dark, pack, fullness, sanity } = status;
  if (fallen)
    return ["health", partners.some((partner) => !partner.fallen) ? words.fallen : words.fallenAlone];
  if (in_dark) return ["torch", countOf(pack, "torch") > 0 ? words.darkWithTorch : words.dark];
  const down = partners.find((partner) => partner.fallen);
  if (down) return ["health", words.partnerFallen(nameOf(game, down.player))];
  if (fullness <= DIRE) return ["fullness", words.hungry];
  return sanity <= DIRE ? ["sanity", words.shaken] : null;
}

interface Props {
  status: Status;
  game: SurvivalView;
  want: Want | null;
}

export function Notices({ status, game, want }: Props): JSX.Element {
  const words = strings.campfire;
  const trouble = troubleOf(status, game);
  const { warning } = status;
  return (
    <div class="cf-notices" role="status">
      {warning && (
        <p class="cf-warning">
          <Icon of={warning[0]} />
          {warning[0] === "troll" ? words.trollComes : words.packComes}
          {/* It would be read out every second. */}
          <b aria-hidden="true">{words.inSeconds(warning[1])}</b>
        </p>
      )}
      {trouble && (
        <p class="cf-trouble">
          <Icon of={trouble[0]} />
          {trouble[1]}
        </p>
      )}
      {want && <p class="cf-want">{words.lacks[want]}</p>}
    </div>
  );
}
