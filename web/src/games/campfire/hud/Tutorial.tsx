// One hint at a time, until each has been acted on.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { browserShelf } from "../../../participant/storage";
import { strings } from "../../../strings";
import { playerIn } from "../play/kinds";
import { LESSONS, nextLesson, shownIn, STEPS_TO_LEARN } from "../play/lessons";
import type { Play } from "../play/play";
import { type Status, useFrames } from "./status";

const PRAISE_MS = 12_000;
/** Is kept with the lessons once the tutorial has been reported. */
const OVER = "over";

interface Props {
  id: string;
  play: Play;
  status: Status;
  byTouch: boolean;
  onEnd(finished: boolean): void;
}

export function Tutorial({ id, play, status, byTouch, onEnd }: Props): JSX.Element | null {
  const words = strings.campfire.tutorial;
  const key = `tutorial:${id}`;
  const [learnt, setLearnt] = useState(() => browserShelf.get(key)?.split(" ").filter(Boolean) ?? []);
  const [praises, setPraises] = useState(false);
  const learn = (lesson: string): void =>
    setLearnt((known) => (known.includes(lesson) ? known : [...known, lesson]));
  useLayoutEffect(() => browserShelf.set(key, learnt.join(" ")), [learnt]);

  const steps = useRef(0);
  useFrames(play, (frame, fresh) => {
    const { you } = play.game;
    if (playerIn(frame, you)?.activity === "walking" && ++steps.current === STEPS_TO_LEARN) learn("move");
    shownIn(frame, fresh, you).forEach(learn);
  });

  const hasPartner = status.partners.length > 0;
  const lesson = nextLesson(learnt, status.phase === "day", hasPartner);
  const isOver = learnt.includes(OVER);
  function end(finished: boolean): void {
    learn(OVER);
    setPraises(finished);
    onEnd(finished);
  }
  useLayoutEffect(() => {
    if (!lesson && !isOver) end(true);
  }, [lesson]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPraises(false), PRAISE_MS);
    return () => clearTimeout(timer);
  }, [praises]);

  if (!play.runs || (isOver && !praises)) return null;
  const total = LESSONS.length - Number(!hasPartner);
  return (
    <div class="cf-hint" data-lesson={lesson}>
      <p aria-live="polite">
        {lesson && <b>{`${Math.min(total, learnt.length + 1)}/${total} `}</b>}
        {lesson ? (byTouch ? words.touch : words.keys)[lesson] : words.done}
      </p>
      {lesson && (
        <button class="quiet" onClick={() => end(false)}>
          {words.skip}
        </button>
      )}
    </div>
  );
}
