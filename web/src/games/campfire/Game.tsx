// The canvas, and the gauges and controls that lie over it.

import "./hud/hud.css";
import "./hud/panels.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { strings } from "../../strings";
import { useAside } from "./hud/asides";
import { Controls } from "./hud/Controls";
import { Dial, Vitals } from "./hud/Gauges";
import { Notices } from "./hud/Notices";
import { Options } from "./hud/Options";
import { Pack } from "./hud/Pack";
import { useStatus } from "./hud/status";
import { Tutorial } from "./hud/Tutorial";
import { usePanels } from "./hud/usePanels";
import { listenToKeys } from "./play/keyboard";
import { Play } from "./play/play";
import { Pointer } from "./play/pointer";
import type { CampfireProps } from "./props";
import { Camera } from "./scene/camera";
import { Painter } from "./scene/painter";

export function Game(props: CampfireProps): JSX.Element {
  const { game, frames, onOrder, onTutorial } = props;
  const field = useRef<HTMLCanvasElement>(null);
  const play = useMemo(() => new Play(props), []);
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
    const camera = new Camera(game.terrain.sight);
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
    <div class="campfire" data-phase={status?.phase}>
      <canvas
        ref={field}
        tabIndex={onOrder ? 0 : undefined}
        role={onOrder ? "application" : "img"}
        aria-label={onOrder ? strings.campfire.field : strings.campfire.title}
      />
      {status && (
        <div class="cf-hud" onMouseDown={keepKeys}>
          <Vitals status={status} game={game} />
          <div class="cf-corner">
            <Dial status={status} game={game} />
            {onOrder && <Options play={play} panels={panels} hushed={props.hushed ?? false} />}
          </div>
          <div class="cf-news">
            <Notices status={status} play={play} aside={aside} />
            {game.tutorial && onTutorial && (
              <Tutorial
                id={props.id ?? String(game.terrain.seed)}
                play={play}
                status={status}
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
