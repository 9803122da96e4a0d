import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { AgentView, MenuView, Timeline } from "../../wire";
import type { StepLink } from "../link/link";
import { tabShelf } from "../storage";
import { speakers } from "./speakers";
import { type Subtitle, Voice } from "./voice";

const TICK_MS = 50;
/** Sound that is allowed still takes a moment to start. */
const BLOCKED_AFTER_MS = 600;

export interface Speech {
  timelines(): Timeline[];
  subtitle: string | null;
  speaking: boolean;
  /** Whether a line would be heard now, or needs no sound. */
  audible: boolean;
  /** It has not been audible for a while. */
  blocked: boolean;
}

/** The view forgets a line once it is spoken, so the tab remembers the one that an open menu answers. */
function useAnswered(menu: MenuView | null, text: string | null): string | null {
  const asked = menu?.kind === "response" ? JSON.stringify([menu.id, menu.options]) : null;
  return useMemo(() => {
    if (asked === null) return null;
    if (text === null) return tabShelf.get("answered-menu") === asked ? tabShelf.get("answered-line") : null;
    tabShelf.set("answered-menu", asked);
    tabShelf.set("answered-line", text);
    return text;
  }, [asked, text]);
}

export function useVoice(agent: AgentView | null, menu: MenuView | null, link: StepLink): Speech {
  // A pause ends the voice, and the next one joins its line where the session's clock stood still.
  const { isPaused } = link;
  const voice = useMemo(
    () => link.replay?.voice ?? new Voice(speakers, () => link.clock.now(), link.report),
    [isPaused],
  );
  const [line, setLine] = useState<Subtitle | null>(null);
  const [blocked, setBlocked] = useState(false);
  const [speaking, setSpeaking] = useState(false);
  const [soundIsOn, setSoundIsOn] = useState(false);
  const speaks = agent?.speaks ?? false;

  useLayoutEffect(() => voice.follow(isPaused ? [] : (agent?.timelines ?? [])), [voice, agent?.timelines]);
  useLayoutEffect(() => () => voice.stop(), [voice]);
  useLayoutEffect(() => {
    let lastOn = performance.now();
    const timer = setInterval(() => {
      voice.tick();
      const next = voice.subtitle();
      setLine((shown) => (JSON.stringify(shown) === JSON.stringify(next) ? shown : next));
      setSpeaking(voice.isSpeaking());
      setSoundIsOn(speaks && speakers.on());
      if (!speaks || link.replay || speakers.on()) lastOn = performance.now();
      setBlocked(performance.now() - lastOn > BLOCKED_AFTER_MS);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [voice, speaks]);

  const reported = useRef(false);
  useLayoutEffect(() => {
    if (blocked === reported.current) return;
    reported.current = blocked;
    link.report({ type: "audio", blocked }, link.clock.now() - (blocked ? BLOCKED_AFTER_MS : 0));
  }, [blocked]);

  const text = line && (agent?.subtitles || line.silent) ? line.text : null;
  const answered = useAnswered(menu, text);
  return {
    timelines: () => voice.timelines(),
    subtitle: line?.over === false ? text : answered,
    speaking,
    audible: !speaks || soundIsOn,
    blocked,
  };
}
