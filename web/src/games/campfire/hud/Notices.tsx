// What needs attention now.

import type { JSX } from "preact";
import { strings } from "../../../strings";
import type { Subject } from "../art/icons";
import { nameOf } from "../company";
import { countOf, FOODS } from "../play/kinds";
import type { Play } from "../play/play";
import type { Aside } from "./asides";
import { Icon, Key } from "./parts";
import type { Status } from "./status";

const DIRE = 15;

interface Trouble {
  icon: Subject;
  text: string;
  /** What would help at once. */
  remedy?: { label: string; key: string; apply(): void };
}

/** Only the most pressing one, so that the view stays clear. */
function troubleOf(status: Status, play: Play): Trouble | null {
  const { troubles: words, eat, hold } = strings.campfire;
  const { fallen, partners, in_dark, pack, health, fullness, sanity } = status;
  if (fallen) {
    const hasHelp = partners.some((partner) => !partner.fallen);
    return { icon: "health", text: hasHelp ? words.fallen : words.fallenAlone };
  }
  if (in_dark) {
    if (countOf(pack, "torch") === 0) return { icon: "torch", text: words.dark };
    const apply = (): void => play.order({ type: "equip", item: "torch" });
    return { icon: "torch", text: words.darkWithTorch, remedy: { label: hold, key: "Q", apply } };
  }
  const down = partners.find((partner) => partner.fallen);
  if (down) return { icon: "health", text: words.partnerFallen(nameOf(play.game, down.player)) };
  if (fullness <= DIRE) {
    if (!pack.some(({ item }) => FOODS.includes(item))) return { icon: "fullness", text: words.foodless };
    return {
      icon: "fullness",
      text: words.hungry,
      remedy: { label: eat, key: "E", apply: () => play.eat() },
    };
  }
  if (health <= DIRE) return { icon: "health", text: words.wounded };
  return sanity <= DIRE ? { icon: "sanity", text: words.shaken } : null;
}

interface Props {
  status: Status;
  play: Play;
  aside: Aside | null;
}

export function Notices({ status, play, aside }: Props): JSX.Element {
  const words = strings.campfire;
  const trouble = troubleOf(status, play);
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
          <Icon of={trouble.icon} />
          {trouble.text}
          {trouble.remedy && play.takesOrders && (
            <button onClick={trouble.remedy.apply}>
              {trouble.remedy.label} <Key name={trouble.remedy.key} />
            </button>
          )}
        </p>
      )}
      {aside && (
        <p class="cf-aside">
          {aside.icon && <Icon of={aside.icon} />}
          {aside.text}
        </p>
      )}
    </div>
  );
}
