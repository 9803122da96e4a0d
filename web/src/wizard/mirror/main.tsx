// The participant's own screens, drawn from their view with a link that leads nowhere.

import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "../../participant/styles/base.css";
import "../../participant/styles/capture.css";
import "../../participant/styles/frame.css";
import "../../participant/styles/prose.css";
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Header } from "../../participant/Header";
import { Link, type StepLink } from "../../participant/link/link";
import { preloadCast } from "../../participant/round/Body";
import { unlockSound } from "../../participant/round/speakers";
import { ScreenContent } from "../../participant/Screen";
import { type Sensing, Senses } from "../../senses/senses";
import { isSensor } from "../../senses/sources";
import { setLanguage } from "../../strings";
import type { ItemView, View } from "../../wire";
import { idleLink } from "../idleLink";
import { SCREENS } from "../words";
import { Replay } from "./replay";
import { type MirrorSignal, sharedNow } from "./signal";

const nothing = (): void => {};
const emptyShelf = { get: () => null, set: nothing };
const deadLink = new Link("mirror", emptyShelf, () => {
  throw new Error("The mirror has no socket.");
});
const { clock } = deadLink;
const replay = new Replay();
const silence = new MediaStream();

/** It is never allowed to capture, and only says what the participant's browser was asked to. */
class MirroredSenses extends Senses {
  view: View | null = null;

  override get all(): Sensing[] {
    return (this.view?.capture ?? []).flatMap(({ device, required }) =>
      isSensor(device) ? [{ device, required, preview: false, stream: silence, trouble: null }] : [],
    );
  }
}

const senses = new MirroredSenses(deadLink, emptyShelf);

/** Where they have scrolled to is not known, but their last answer is. */
function useLastAnswerInSight(items: ItemView[]): void {
  const before = useRef(items);
  useLayoutEffect(() => {
    const answers = new Map(before.current.map(({ key, answer }) => [key, answer]));
    const changed = items.find(({ key, answer }) => answer !== (answers.get(key) ?? null));
    const box = changed && document.getElementById(`item-${changed.key}`)?.getBoundingClientRect();
    if (box) scrollBy(0, box.top - innerHeight / 4);
    before.current = items;
  }, [items]);
}

function Step({ view, link }: { view: View; link: StepLink }): JSX.Element {
  const { screen, step } = view;
  useLayoutEffect(() => void scrollTo(0, 0), []);
  useEffect(() => preloadCast(view.cast), []);
  useLastAnswerInSight(screen.type === "questionnaire" ? screen.items : []);
  return (
    <>
      <Header title={view.title} progress={view.progress} onLeave={null}>
        {null}
      </Header>
      <main data-screen={screen.type} data-step={step}>
        {!link.replay && (screen.type === "survival" || screen.type === "outside") ? (
          // The participant's frames and call never come to the wizard.
          <h1 class="message" lang="en">
            {SCREENS[screen.type]}
          </h1>
        ) : (
          <ScreenContent screen={screen} link={link} senses={senses} />
        )}
      </main>
    </>
  );
}

async function show(view: View | null, linkOf: (step: number) => StepLink): Promise<void> {
  senses.view = view;
  if (view) await setLanguage(view.language);
  const root = document.getElementById("app");
  if (root && view === senses.view)
    render(
      view && <Step key={`${view.step}:${view.screen.type}`} view={view} link={linkOf(view.step)} />,
      root,
    );
}

addEventListener("message", ({ data, source, origin }: MessageEvent<MirrorSignal>) => {
  if (source !== parent || origin !== location.origin) return;
  if (data.type === "scroll") return scrollBy(0, data.by);
  if (data.type === "gesture") return unlockSound();
  if (data.type === "frame") return replay.feed.take(data.step, data.frame);
  if (data.type === "replay")
    return void show(replay.show(data.view, data.playhead), (step) => replay.link(step));
  clock.reset();
  clock.observe(sharedNow() - data.zero);
  void show(data.view, (step) => idleLink(step, clock));
});
