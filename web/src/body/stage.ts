// Loads a character, and draws it on a page's canvas.

import { Mesh, Scene, ShaderMaterial, Texture, WebGLRenderer } from "three";
import type { CharacterView, Face, Lifelike, Millis, Timeline } from "../wire";
import { follow, NOT_FOLLOWING } from "./following";
import { cameraFor, shotFor, type ShotSize, shotSize } from "./framing";
import type { Heard } from "./limbs/flow";
import { NO_HISTORY, remember } from "./motion/history";
import type { ScreenDirection } from "./options";
import { pose } from "./pose";
import type { Rig, Setting } from "./rig";
import { createRobot } from "./robot/robot";
import { tableFor } from "./seat";

export interface StageOptions {
  character: CharacterView;
  setting: Setting;
  seed: number;
  lifelike: Lifelike;
  /** Without one, it goes by the size of the window. */
  shot?: ShotSize;
}

export interface Stage {
  /**
   * Draws one frame. Time may run backward. `boardDirection` is where the board's centre lies on screen as seen
   * from the agent's face. `face` is the participant's, if the agent is to follow it and a camera has found it.
   * Whatever is lifelike counts from `origin`.
   */
  draw(
    timelines: readonly Timeline[],
    t: Millis,
    boardDirection: ScreenDirection,
    face?: Face | null,
    origin?: Millis,
  ): void;
  dispose(): void;
}

const MAX_PIXEL_RATIO = 2;

function filesOf(id: string): [model: string, rig: string] {
  const folder = `/characters/${encodeURIComponent(id)}`;
  return [`${folder}/model.glb`, `${folder}/rig.json`];
}

export async function cast(character: CharacterView): Promise<Rig> {
  if (character.type === "robot") return createRobot(character.look);
  const { loadHuman } = await import("./human/human");
  return loadHuman(...filesOf(character.id));
}

/** Fetches a character's code and files into the browser's cache. Rejects if one of them is missing. */
export async function preloadCharacter(character: CharacterView): Promise<void> {
  if (character.type === "robot") return;
  const download = async (url: string): Promise<void> => {
    const response = await fetch(url, { priority: "low" });
    if (!response.ok) throw new Error(`${url} could not be fetched (status ${response.status}).`);
    await response.blob();
  };
  await Promise.all([import("./human/human"), ...filesOf(character.id).map(download)]);
}

export function release(scene: Scene): void {
  scene.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    for (const material of [part.material].flat()) {
      if (!(material instanceof ShaderMaterial)) continue;
      for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
      material.dispose();
    }
  });
}

function countedFrom(origin: Millis, timelines: readonly Heard[]): readonly Heard[] {
  if (origin === 0) return timelines;
  return timelines.map(({ start, cut, heard, ...rest }) => ({
    ...rest,
    start: start - origin,
    cut: cut === null ? null : cut - origin,
    heard: (heard ?? -Infinity) - origin,
  }));
}

/** Follows the canvas's CSS size by itself. Rejects without WebGL, or if the character cannot be loaded. */
export async function createStage(canvas: HTMLCanvasElement, options: StageOptions): Promise<Stage> {
  const { character, setting, seed, lifelike } = options;
  const rig = await cast(character);
  const { build } = rig;
  const renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
  rig.furnish(setting === "table" ? tableFor(build) : null);
  const scene = new Scene().add(rig.root);
  let history = NO_HISTORY;
  let following = NOT_FOLLOWING;
  let fitted = "";

  function fit(width: number, height: number, size: ShotSize): void {
    // A small face is always drawn finely: it costs little, and its lines are thinner than a pixel.
    const ratio = size === "close" ? MAX_PIXEL_RATIO : Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    const wanted = [width, height, ratio].join();
    if (wanted !== fitted) renderer.setDrawingBufferSize(width, height, ratio);
    fitted = wanted;
  }

  return {
    draw(timelines, t, boardDirection, face = null, origin = 0) {
      following = follow(following, face, t);
      history = remember(history, timelines, t);
      const { clientWidth: width, clientHeight: height } = canvas;
      if (width === 0 || height === 0) return;
      const size = options.shot ?? shotSize(window.innerWidth, window.innerHeight);
      fit(width, height, size);
      const directions = { boardDirection, participantDirection: following.direction };
      const body = pose(countedFrom(origin, history.timelines), t - origin, {
        build,
        setting,
        seed,
        lifelike,
        ...directions,
      });
      rig.apply(body);
      renderer.render(scene, cameraFor(shotFor(build, setting, size, body.hips), width, height));
    },
    dispose() {
      release(scene);
      renderer.dispose();
    },
  };
}
