// The participant page's one entry point to the body.

import { Material, Mesh, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import type { Millis, Timeline } from "../wire";
import { cameraFor, shotSize } from "./framing";
import { withRecentShifts } from "./motion/history";
import { pose } from "./pose";
import type { Rig } from "./rig";
import { createRobot } from "./robot/robot";

export interface StageOptions {
  character: string;
  seed: number;
  blinks: boolean;
  idle: boolean;
}

export interface Stage {
  /**
   * Draws one frame. `boardDirection` is where the board's centre lies on screen as seen from the agent's
   * face: a unit vector, x right, y down.
   */
  draw(timelines: readonly Timeline[], t: Millis, boardDirection: { x: number; y: number }): void;
  dispose(): void;
}

const MAX_PIXEL_RATIO = 2;

function cast(character: string): Rig {
  if (character === "robot") return createRobot();
  throw new Error(`There is no character "${character}". The built-in one is "robot".`);
}

/** Follows the canvas's CSS size by itself. Throws if WebGL is unavailable. */
export function createStage(canvas: HTMLCanvasElement, options: StageOptions): Stage {
  const rig = cast(options.character);
  const renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
  const scene = new Scene().add(rig.root);
  let playing: readonly Timeline[] = [];
  let camera = new PerspectiveCamera();
  let fitted = { width: 0, height: 0, ratio: 0 };

  function fit(width: number, height: number): void {
    const size = shotSize(window.innerWidth, window.innerHeight);
    // A small face is always drawn finely: it costs little, and its lines are thinner than a pixel.
    const ratio = size === "close" ? MAX_PIXEL_RATIO : Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    if (width === fitted.width && height === fitted.height && ratio === fitted.ratio) return;
    fitted = { width, height, ratio };
    renderer.setDrawingBufferSize(width, height, ratio);
    camera = cameraFor(rig.frame(size), width, height);
  }

  return {
    draw(timelines, t, boardDirection) {
      const { clientWidth, clientHeight } = canvas;
      if (clientWidth === 0 || clientHeight === 0) return;
      fit(clientWidth, clientHeight);
      playing = withRecentShifts(timelines, playing, t);
      rig.apply(pose(playing, t, { ...options, boardDirection }));
      renderer.render(scene, camera);
    },
    dispose() {
      scene.traverse((part) => {
        if (!(part instanceof Mesh)) return;
        part.geometry.dispose();
        if (part.material instanceof Material) part.material.dispose();
      });
      renderer.dispose();
    },
  };
}
