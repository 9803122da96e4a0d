import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRedraw } from "../hooks";
import type { Senses } from "../senses/senses";
import { setLanguage, strings } from "../strings";
import type { View } from "../wire";
import { Awaited } from "./Awaited";
import { Banners } from "./Banners";
import { Indicator } from "./devices/Indicator";
import { Interruption } from "./devices/Interruption";
import { Header } from "./Header";
import { type Link, type StepLink, stepLink } from "./link/link";
import { Message, NotOpened, Waiting } from "./Message";
import { Paused } from "./Paused";
import { preloadCast } from "./round/Body";
import { ScreenContent } from "./Screen";
import { tabShelf } from "./storage";
import { useTitle } from "./useTitle";

/** Mounted afresh for each step, so that nothing carries over from the last one. */
function Step({ view, link, senses }: { view: View; link: StepLink; senses: Senses }): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const { type } = view.screen;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    if (type !== "waiting") link.report({ type: "step_shown" });
    const reportTab = (): void => link.report({ type: "tab", hidden: document.hidden });
    if (document.hidden) reportTab();
    document.addEventListener("visibilitychange", reportTab);
    return () => document.removeEventListener("visibilitychange", reportTab);
  }, []);

  const mayLeave = type !== "consent" && type !== "end";
  const leave = (): void => link.send({ type: "withdraw" });
  return (
    <>
      <Header title={view.title} progress={view.progress} onLeave={mayLeave ? leave : null}>
        <Indicator senses={senses} />
      </Header>
      <Interruption senses={senses} isPaused={link.isPaused ?? false} onLeave={leave} />
      <main ref={main} tabIndex={-1} data-screen={type} data-step={view.step}>
        {view.read_by !== undefined && <Awaited until={view.read_by} clock={link.clock} />}
        <ScreenContent screen={view.screen} link={link} senses={senses} />
      </main>
    </>
  );
}

interface Props {
  link: Link;
  senses: Senses;
  /** Nothing where only the researcher can begin another session. */
  onStartAnew: (() => void) | null;
}

export function Study({ link, senses, onStartAnew }: Props): JSX.Element {
  const redraw = useRedraw();
  useEffect(() => {
    link.onChange = () => senses.follow();
    senses.onChange = redraw;
    link.connect();
  }, [link]);

  const { status, view, pause } = link;
  useTitle(view);
  useEffect(() => preloadCast(view?.cast ?? []), [JSON.stringify(view?.cast)]);

  const [words, setWords] = useState<"loading" | "ready" | "failed">("loading");
  useLayoutEffect(() => {
    if (!view) return;
    // A reload during a pause gets no view to learn it from.
    tabShelf.set(`language:${link.token}`, view.language);
    setLanguage(view.language).then(
      () => setWords("ready"),
      () => setWords("failed"),
    );
  }, [view?.language]);

  // Nothing captures while there is no header to say so.
  useLayoutEffect(() => senses.allow(words === "ready"), [words]);

  if (words === "failed") return <NotOpened />;
  if (status === "replaced") return <Message {...strings.replaced} onAction={() => link.connect()} />;
  if (status === "unknown_token") {
    if (!onStartAnew) return <Message {...strings.recruitment.seatGone} />;
    return <Message {...strings.unknownToken} onAction={onStartAnew} />;
  }
  return (
    <>
      {view && words === "ready" ? (
        <Step
          key={`${view.step}:${view.screen.type}`}
          view={view}
          link={stepLink(link, view.step)}
          senses={senses}
        />
      ) : (
        <main>
          <Waiting />
        </main>
      )}
      {/* The last page needs nothing more of the server, and its exit must stay in reach. */}
      {pause !== null && view?.screen.type !== "end" && <Paused cause={pause} />}
      <Banners connected={status === "live" || link.isMoving || pause !== null} notice={link.notice} />
    </>
  );
}
