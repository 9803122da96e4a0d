// The small buttons for help and for the game's own sounds.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { browserShelf } from "../../../participant/storage";
import { strings } from "../../../strings";
import type { Play } from "../play/play";
import { sound, soundEffects } from "../sounds";
import { useFrames } from "./status";
import type { Panels } from "./usePanels";

const SHELF = "game-sounds";

export function Options({
  play,
  panels,
  hushed,
}: {
  play: Play;
  panels: Panels;
  hushed: boolean;
}): JSX.Element {
  const words = strings.campfire;
  const [sounds, setSounds] = useState(() => browserShelf.get(SHELF) !== "off");
  const warned = useRef(true);
  useFrames(
    play,
    ({ warning }, fresh) => {
      const isNews = warning !== null && !warned.current;
      warned.current = warning !== null;
      if (!sounds || hushed || !play.around) return;
      if (isNews) sound("warning");
      soundEffects(fresh, play.around.here);
    },
    [sounds, hushed],
  );

  function switchSounds(): void {
    browserShelf.set(SHELF, sounds ? "off" : "on");
    setSounds(!sounds);
  }

  return (
    <div class="cf-options">
      <button aria-label={words.sounds} title={words.sounds} aria-pressed={sounds} onClick={switchSounds}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 9.5H7L12 5V19L7 14.5H3Z" />
          <path
            d={sounds ? "M15.5 9Q18 12 15.5 15M18.5 6.5Q23 12 18.5 17.5" : "M16 9.5L21 14.5M21 9.5L16 14.5"}
          />
        </svg>
      </button>
      <button
        aria-label={words.help.title}
        title={words.help.title}
        aria-expanded={panels.open?.type === "help"}
        onClick={() => panels.toggle({ type: "help" })}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 9C8 3.5 16 3.5 16 8.5C16 12 12 11.5 12 15M12 19V19.2" />
        </svg>
      </button>
    </div>
  );
}
