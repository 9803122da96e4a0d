import { useEffect, useState } from "preact/hooks";
import { socketAddress } from "../console/api";
import { useLatest } from "../hooks";
import { Channel } from "./channel";
import { chime } from "./sound";
import type { ListMessage, LiveSession } from "./wire";

/** Gives nothing for the sessions while the server cannot be reached. `news` tells of the last to arrive. */
export function useSessions(chimes: boolean): { sessions: LiveSession[] | null; news: string | null } {
  const [sessions, setSessions] = useState<LiveSession[] | null>(null);
  const [arrival, setArrival] = useState<{ session: string; time: string } | null>(null);
  const announce = useLatest((session: string) => {
    setArrival({ session, time: new Date().toLocaleTimeString([], { timeStyle: "short" }) });
    if (chimes) chime();
  });

  useEffect(() => {
    // A participant who reloads is no new arrival.
    const seen = new Set<string>();
    const channel = new Channel<ListMessage>({
      address: () => socketAddress("wizard", "sessions"),
      onLost: () => setSessions(null),
      onMessage(message) {
        if (message.type !== "sessions") return;
        const newest = message.sessions.findLast((live) => !seen.has(live.session) && live.wizard === null);
        if (newest) announce(newest.session);
        for (const { session } of message.sessions) seen.add(session);
        setSessions(message.sessions);
      },
    });
    channel.open();
    return () => channel.close();
  }, []);

  const free = sessions?.filter(({ wizard }) => wizard === null) ?? [];
  useEffect(() => {
    const { title } = document;
    if (free.length > 0) document.title = `(${free.length}) ${title}`;
    return () => void (document.title = title);
  }, [free.length]);

  const newcomer = free.find(({ session }) => session === arrival?.session);
  const need = newcomer?.awaits_wizard ? "waits for a wizard" : "has no wizard";
  return {
    sessions,
    news: newcomer ? `${arrival?.time}: a participant in ${newcomer.title} ${need}.` : null,
  };
}
