// Whether an outside game is being heard from.

import type { JSX } from "preact";
import type { LiveFeed } from "./wire";

/** A game posts at least once a second, also while it is paused. */
const ALIVE_MS = 3000;

function words({ silent, lacking }: LiveFeed): string {
  if (silent === null) return "No feed yet";
  if (silent > ALIVE_MS) return `Feed silent for ${Math.floor(silent / 1000)} s`;
  return lacking.length > 0 ? `Feed alive, but the game lacks: ${lacking.join(", ")}` : "Feed alive";
}

export function FeedHealth({ feed }: { feed: LiveFeed }): JSX.Element {
  const { silent, code, trouble } = feed;
  return (
    <div class="feed" data-feed={silent === null ? "none" : silent > ALIVE_MS ? "silent" : "alive"}>
      <p>
        <b>{words(feed)}</b> · code <code>{code}</code>
      </p>
      {trouble !== null && <p class="fault">{trouble}</p>}
    </div>
  );
}
