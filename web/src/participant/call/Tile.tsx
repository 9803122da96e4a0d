// One person in the call.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { colourOf } from "../../games/campfire/company";
import { strings } from "../../strings";
import { Icon } from "../devices/Icon";

function Picture({ track }: { track: MediaStreamTrack }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => {
    if (!video.current) return;
    video.current.srcObject = new MediaStream([track]);
    // Without sound it needs no gesture, and only taking the stream away rejects this.
    video.current.play().catch(() => {});
  }, [track]);
  return (
    <video
      ref={video}
      aria-hidden="true"
      data-shown={shown}
      autoplay
      muted
      playsInline
      disablePictureInPicture
      onLoadedData={() => setShown(true)}
    />
  );
}

interface Props {
  player: number;
  name: string;
  isOwn?: boolean;
  picture: MediaStreamTrack | null;
  isSilent: boolean;
  /** Why they cannot be seen or heard just now. */
  note: string | null;
}

export function Tile({ player, name, isOwn, picture, isSilent, note }: Props): JSX.Element {
  return (
    <li
      class={isOwn ? "call-tile own" : "call-tile"}
      data-player={player}
      style={{ "--player": colourOf(player).coat }}
    >
      <span class="call-face">
        <Icon name="person" />
      </span>
      {picture && <Picture key={picture.id} track={picture} />}
      <b class="call-name">{name}</b>
      {note !== null && <span class="call-state">{note}</span>}
      {isSilent && (
        <span class="call-muted">
          <Icon name="muted" />
          <span>{strings.call.muted}</span>
        </span>
      )}
    </li>
  );
}
