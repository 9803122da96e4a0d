// The canvas, and the gauges and controls that lie over it.

import "./hud/hud.css";
import "./hud/panels.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { strings } from "../../strings";
import { useAside } from "./hud/asides";
import { Controls, OpenPanel } from "./hud/Controls";
import { Dial, Vitals } from "./hud/Gauges";
import { Notices } from "./hud/Notices";
import { Options } from "./hud/Options";
import { Pack } from "./hud/Pack";
import { useStatus } from "./hud/status";
import { Tutorial } from "./hud/Tutorial";
import { usePanels } from "./hud/usePanels";
import { useTouch } from "./hud/useTouch";
import { listenToKeys } from "./play/keyboard";
import { Play } from "./play/play";
import { Pointer } from "./play/pointer";
import type { CampfireProps } from "./props";
import { Camera } from "./scene/camera";
import { Painter } from "./scene/painter";

export function Game(props: CampfireProps): JSX.Element {
  const { game, frames, onOrder, onTutorial } = props;
  const field = useRef<HTMLCanvasElement>(null);
  const news = useRef<HTMLDivElement>(null);
  const play = useMemo(() => new Play(props), []);
  const camera = useMemo(() => new Camera(game.terrain.sight), []);
  const byTouch = useTouch();
  play.follow(props);
  const status = useStatus(play);
  const [aside, onWant] = useAside(play);
  const panels = usePanels(play, status, onWant);
  const latestPanels = useRef(panels);
  latestPanels.current = panels;

  useLayoutEffect(() => {
    const frame = props.latestFrame();
    if (frame) play.observe(frame);
    frames.add(play.observe);
    return () => void frames.delete(play.observe);
  }, [frames]);

  useLayoutEffect(() => {
    const canvas = field.current;
    if (!canvas) return;
    const pointer = new Pointer(play, camera, (player) =>
      latestPanels.current.show(player === undefined ? null : { type: "gift", player }),
    );
    const stops = [
      new Painter(canvas, play, camera, pointer).start(),
      pointer.listen(canvas),
      listenToKeys(play, canvas, (code) => latestPanels.current.command(code)),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  useLayoutEffect(() => {
    const [canvas, notices] = [field.current, news.current];
    if (!canvas || !notices) return;
    const resizing = new ResizeObserver(() => {
      const { bottom, height } = notices.getBoundingClientRect();
      camera.covered = height === 0 ? 0 : bottom - canvas.getBoundingClientRect().top;
    });
    for (const element of [canvas, notices]) resizing.observe(element);
    return () => resizing.disconnect();
  }, [status === null]);

  // A control that has closed takes the focus with it, which would strand a keyboard player.
  useLayoutEffect(() => {
    if (onOrder && play.runs && document.activeElement === document.body)
      field.current?.focus({ preventScroll: true });
  }, [panels.open, play.runs]);

  /** A clicked button must not keep the focus, or the space bar would press it again. */
  function keepKeys(event: MouseEvent): void {
    event.preventDefault();
    field.current?.focus({ preventScroll: true });
  }

  return (
    <div class="campfire" data-phase={status?.phase} data-touch={byTouch}>
      <canvas
        ref={field}
        tabIndex={onOrder ? 0 : undefined}
        role={onOrder ? "application" : "img"}
        aria-label={onOrder ? strings.campfire.field : strings.campfire.title}
      />
      {status && (
        <div class="cf-hud" onMouseDown={keepKeys}>
          {/* First, so that a panel opened by its key is one Tab from the game. */}
          {onOrder && <OpenPanel play={play} status={status} panels={panels} byTouch={byTouch} />}
          <Vitals status={status} game={game} />
          <div class="cf-corner">
            <Dial status={status} game={game} />
            {onOrder && <Options play={play} panels={panels} hushed={props.hushed ?? false} />}
          </div>
          <div ref={news} class="cf-news">
            <Notices status={status} play={play} aside={aside} />
            {game.tutorial && onTutorial && (
              <Tutorial
                id={props.id ?? String(game.terrain.seed)}
                play={play}
                status={status}
                byTouch={byTouch}
                onEnd={onTutorial}
              />
            )}
          </div>
          {onOrder ? (
            <Controls play={play} status={status} panels={panels} />
          ) : (
            <div class="cf-bottom" inert>
              <Pack status={status} open={null} onOpen={() => {}} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
