// What the participant has given so far: the view's answers, under those on their way, under what is being typed.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useLatest, useRedraw } from "../../hooks";
import { strings } from "../../strings";
import type { Answer, ItemView } from "../../wire";
import type { StepLink } from "../link/link";
import { readNumber } from "./numbers";

const TYPING_PAUSE_MS = 700;

interface Draft {
  text: string;
  sent: boolean;
  fault: string | null;
}

export interface Answers {
  value(item: ItemView): Answer | null;
  text(item: ItemView): string;
  /** Why what was typed is not an answer. */
  fault(item: ItemView): string | null;
  give(item: ItemView, value: Answer | null): void;
  type(item: ItemView, text: string): void;
  /** Sends what has been typed, without waiting for a pause. */
  flush(): void;
}

function read({ control }: ItemView, text: string): { value: Answer | null; fault: string | null } {
  if (control.type === "number") return readNumber(text, control);
  if (control.type === "slider") return { value: Number(text), fault: null };
  if (control.type === "text" && text.length > control.max_length) {
    return { value: null, fault: strings.questionnaire.tooLong(control.max_length) };
  }
  return { value: text.trim() === "" ? null : text, fault: null };
}

export function useAnswers(items: ItemView[], link: StepLink): Answers {
  const drafts = useRef(new Map<number, Draft>()).current;
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const redraw = useRedraw();

  // An item that stops applying comes back with whatever the server kept of it.
  for (const key of drafts.keys()) if (!items.some((item) => item.key === key)) drafts.delete(key);

  function value(item: ItemView): Answer | null {
    const onItsWay = link.pending("answer").findLast((action) => action.item === item.key);
    return onItsWay ? onItsWay.value : item.answer;
  }

  function send(item: ItemView, answer: Answer | null): void {
    if (answer !== value(item)) link.send({ type: "answer", item: item.key, value: answer });
    redraw();
  }

  function flush(): void {
    clearTimeout(pause.current);
    for (const item of items) {
      const draft = drafts.get(item.key);
      if (!draft || draft.sent) continue;
      const reading = read(item, draft.text);
      drafts.set(item.key, { text: draft.text, sent: true, fault: reading.fault });
      send(item, reading.value);
    }
  }

  const flushNow = useLatest(flush);
  useLayoutEffect(() => {
    addEventListener("pagehide", flushNow);
    // Phones may discard a hidden tab without a pagehide.
    document.addEventListener("visibilitychange", flushNow);
    return () => {
      flushNow();
      removeEventListener("pagehide", flushNow);
      document.removeEventListener("visibilitychange", flushNow);
    };
  }, []);

  return {
    value,
    flush,
    text: (item) => drafts.get(item.key)?.text ?? String(value(item) ?? ""),
    fault: (item) => drafts.get(item.key)?.fault ?? null,
    give(item, answer) {
      drafts.delete(item.key);
      send(item, answer);
    },
    type(item, text) {
      // A message stays while its fault does, but a new one waits for the typing to pause.
      const fault = drafts.get(item.key)?.fault ? read(item, text).fault : null;
      drafts.set(item.key, { text, sent: false, fault });
      clearTimeout(pause.current);
      pause.current = setTimeout(flushNow, TYPING_PAUSE_MS);
      redraw();
    },
  };
}
