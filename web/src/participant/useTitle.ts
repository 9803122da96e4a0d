// The tab's title, which with a chime calls back whoever has gone to another tab while they wait in a lobby.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { audioContext } from "../senses/audioContext";
import { playChime } from "../senses/chime";
import { strings } from "../strings";
import type { View } from "../wire";

const SOFTLY = 0.15;

export function useTitle(view: View | null): void {
  const isInLobby = view?.screen.type === "lobby";
  const wasInLobby = useRef(false);
  const [isCalling, setCalling] = useState(false);

  useLayoutEffect(() => {
    const waitIsOver = wasInLobby.current && !isInLobby;
    wasInLobby.current = isInLobby;
    if (!waitIsOver || !document.hidden) return;
    setCalling(true);
    playChime(audioContext(), SOFTLY);
    document.addEventListener("visibilitychange", () => setCalling(false), { once: true });
  }, [isInLobby]);

  useLayoutEffect(() => {
    if (view) document.title = isCalling ? `${strings.call.lobby.over} · ${view.title}` : view.title;
  }, [view?.title, isCalling]);
}
