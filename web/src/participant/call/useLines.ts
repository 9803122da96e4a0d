// Holds a line to each of the other people, for as long as the view lists them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useRedraw } from "../../hooks";
import type { CallState, CallView } from "../../wire";
import type { StepLink } from "../link/link";
import type { Tracks } from "./connection";
import { Line } from "./line";
import { type CallSignal, readSignal } from "./signal";

interface Options {
  call: CallView;
  you: number;
  link: StepLink;
  /** Until then nothing is connected, since a connection gives away the network address. */
  hasJoined: boolean;
  tracks: Tracks;
}

/** Gives a player's line. Layout effects are used since they clean up at once, and a call must not linger. */
export function useLines(options: Options): (player: number) => Line | undefined {
  const { call, you, link, hasJoined, tracks } = options;
  const redraw = useRedraw();
  const lines = useRef(new Map<number, { attempt: number; line: Line }>()).current;
  const say = (to: number, signal: CallSignal): void => link.call(to, JSON.stringify(signal));

  function openLine(player: number): Line {
    let reported: CallState | null = null;
    const line = new Line({
      offers: you < player,
      iceServers: call.ice_servers,
      say: (signal) => say(player, signal),
      onChange() {
        const { state } = line;
        if ((state === "connected" || state === "failed") && state !== reported) {
          link.report({ type: "call", player, state: (reported = state) });
        }
        redraw();
      },
    });
    line.send(tracks);
    line.open();
    return line;
  }

  useLayoutEffect(() => {
    function hear(from: number, text: string): void {
      const signal = readSignal(text);
      if (signal && hasJoined) lines.get(from)?.line.hear(signal);
      else if (signal?.type === "ring" || signal?.type === "knock") say(from, { type: "absent" });
    }
    link.calls.add(hear);
    return () => void link.calls.delete(hear);
  }, [hasJoined]);

  const wanted = hasJoined ? call.peers : [];
  useLayoutEffect(() => {
    for (const [player, { attempt, line }] of lines) {
      if (wanted.some((peer) => peer.player === player && peer.attempt === attempt)) continue;
      line.close();
      lines.delete(player);
    }
    for (const { player, attempt } of wanted) {
      if (!lines.has(player)) lines.set(player, { attempt, line: openLine(player) });
    }
    redraw();
  }, [wanted.map(({ player, attempt }) => `${player}:${attempt}`).join()]);

  useLayoutEffect(() => lines.forEach(({ line }) => line.send(tracks)), [tracks.audio, tracks.video]);
  useLayoutEffect(() => () => lines.forEach(({ line }) => line.close()), []);

  return (player) => lines.get(player)?.line;
}
