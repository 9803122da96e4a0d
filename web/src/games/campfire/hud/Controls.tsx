// Everything that can be pressed, along the bottom of the game.

import type { JSX } from "preact";
import { strings } from "../../../strings";
import type { Play } from "../play/play";
import { Crafting } from "./Crafting";
import { Help } from "./Help";
import { GiftPanel, ItemPanel, Pack } from "./Pack";
import { Icon, Key } from "./parts";
import type { Status } from "./status";
import type { Panels } from "./usePanels";

interface Props {
  play: Play;
  status: Status;
  panels: Panels;
}

export function OpenPanel({
  play,
  status,
  panels,
  byTouch,
}: Props & { byTouch: boolean }): JSX.Element | null {
  const { open, show, craft } = panels;
  const { game } = play;
  const shared = { status, game, onOrder: play.order.bind(play), onClose: () => show(null) };
  switch (open?.type) {
    case "crafting":
      return (
        <Crafting
          recipes={game.terrain.recipes}
          pack={status.pack}
          onCraft={craft}
          onClose={shared.onClose}
        />
      );
    case "help":
      return <Help chats={game.chat_limit !== null} byTouch={byTouch} onClose={shared.onClose} />;
    case "gift":
      return <GiftPanel player={open.player} {...shared} />;
    case "item": {
      const stack = status.pack.find(({ item }) => item === open.item);
      return stack ? <ItemPanel stack={stack} {...shared} /> : null;
    }
    default:
      return null;
  }
}

export function Controls({ play, status, panels }: Props): JSX.Element {
  const words = strings.campfire;
  const { open, toggle } = panels;
  return (
    <div class="cf-bottom">
      <button
        class="cf-big cf-craft"
        aria-expanded={open?.type === "crafting"}
        onClick={() => toggle({ type: "crafting" })}
      >
        <Icon of="axe" />
        {words.craft}
        <Key name="C" />
      </button>
      <Pack
        status={status}
        open={open?.type === "item" ? open.item : null}
        onOpen={(item) => toggle({ type: "item", item })}
      />
      <button
        class="cf-big cf-act"
        aria-disabled={status.deed === null}
        // A second finger makes no click while the first is steering.
        onPointerDown={() => play.act()}
        onClick={({ detail }) => detail === 0 && play.act()}
      >
        {status.deed ?? words.nothingNear}
        <Key name={words.space} />
      </button>
    </div>
  );
}
