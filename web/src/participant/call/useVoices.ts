// Plays the others' voices. They have elements of their own, since a video without frames would hold its sound back.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const GESTURES = ["pointerup", "click", "keydown"];

/** Gives whether the browser holds the sound back. Any gesture frees it. */
export function useVoices(tracks: MediaStreamTrack[]): boolean {
  const players = useRef(new Map<MediaStreamTrack, HTMLAudioElement>()).current;
  const [blocked, setBlocked] = useState(false);

  function play(): void {
    for (const player of players.values()) {
      if (!player.paused) continue;
      player.play().catch((error: Error) => error.name === "NotAllowedError" && setBlocked(true));
      // It unpauses at once, but settles only when sound arrives, which a muted partner does not send.
      if (!player.paused) setBlocked(false);
    }
  }

  function keepOnly(wanted: MediaStreamTrack[]): void {
    for (const [track, player] of players) {
      if (wanted.includes(track)) continue;
      player.srcObject = null;
      players.delete(track);
    }
    for (const track of wanted.filter((track) => !players.has(track))) {
      players.set(track, Object.assign(new Audio(), { srcObject: new MediaStream([track]) }));
    }
    play();
  }

  // A connection that is made afresh can bring a track of the same id, so they are compared as objects.
  useLayoutEffect(() => {
    if (tracks.length !== players.size || tracks.some((track) => !players.has(track))) keepOnly(tracks);
  });
  useLayoutEffect(() => {
    for (const gesture of GESTURES) addEventListener(gesture, play, true);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, play, true);
      keepOnly([]);
    };
  }, []);
  return blocked && tracks.length > 0;
}
