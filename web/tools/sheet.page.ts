// The part of the contact sheet that runs in the browser.

import { type PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { CALM } from "../src/body/fixtures";
import { cameraFor, type Shot, shotFor, type ShotSize } from "../src/body/framing";
import { pose } from "../src/body/pose";
import type { Rig } from "../src/body/rig";
import { LOOKS } from "../src/body/robot/look";
import { createRobot } from "../src/body/robot/robot";
import { tableFor } from "../src/body/seat";
import type { RobotLook } from "../src/wire";
import { blankSheet } from "./paper";
import { oneOf, subjectsOf } from "./sheet.subjects";

interface Request {
  subjects: string[];
  robots: string[];
  models: string[];
  setting: string;
  shot?: string;
  side: boolean;
  frames: number;
  size: number;
  columns?: number;
}

/** The shape of the canvas in a game. */
const ASPECT = 380 / 400;
const LABEL_HEIGHT = 20;
const SHEET_WIDTH = 1700;

async function cast({ robots, models }: Request): Promise<{ name: string; rig: Rig }[]> {
  const all = Object.keys(LOOKS) as RobotLook[];
  const looks = robots.flatMap((name) =>
    name === "robots" ? all : [oneOf("look", name === "robot" ? "teal" : name.replace("robot:", ""), all)],
  );
  const humans = models.map(async (file, index) => {
    const { loadHuman } = await import("../src/body/human/human");
    const rig = await loadHuman(`/${index}/model.glb`, `/${index}/rig.json`);
    return {
      name:
        file
          .replace(/(\/model)?\.glb$/, "")
          .split("/")
          .at(-1) ?? file,
      rig,
    };
  });
  return [...looks.map((name) => ({ name, rig: createRobot(name) })), ...(await Promise.all(humans))];
}

function camera(shot: Shot, size: ShotSize, side: boolean): PerspectiveCamera {
  const lens = cameraFor(shot, 1, ASPECT);
  if (!side) return lens;
  lens.position.applyAxisAngle(new Vector3(0, 1, 0), -Math.PI / 2).setZ(size === "wide" ? 0.2 : 0);
  return lens.rotateY(-Math.PI / 2);
}

/** Returns a PNG as a data URL. */
export async function drawSheet(request: Request): Promise<string> {
  const { frames, size: width } = request;
  const setting = oneOf("setting", request.setting, ["table", "open"]);
  const shot = request.shot && oneOf("shot", request.shot, ["wide", "close", "face"]);
  const subjects = request.subjects.flatMap(subjectsOf);
  const characters = await cast(request);

  const height = Math.round(width * ASPECT);
  const cells = characters.length * subjects.length * frames;
  const columns = request.columns ?? (frames > 1 ? frames : Math.min(cells, Math.ceil(SHEET_WIDTH / width)));
  const pen = blankSheet(columns * width, Math.ceil(cells / columns) * (height + LABEL_HEIGHT));
  pen.font = "14px sans-serif";

  let cell = 0;
  for (const { name, rig } of characters) {
    const { build } = rig;
    const renderer = new WebGLRenderer({ alpha: true, antialias: true });
    renderer.setSize(width, height);
    rig.furnish(setting === "table" ? tableFor(build) : null);
    const scene = new Scene().add(rig.root);
    for (const { label, timelines, peak, end, isOfTheFace } of subjects) {
      const size = shot || (isOfTheFace ? "face" : "wide");
      for (let frame = 0; frame < frames; frame++, cell++) {
        const t = frames > 1 ? Math.round((end * (frame + 0.5)) / frames) : peak;
        const body = pose(timelines, t, { ...CALM, build, setting });
        rig.apply(body);
        renderer.render(scene, camera(shotFor(build, setting, size, body.hips), size, request.side));
        const [x, y] = [(cell % columns) * width, Math.floor(cell / columns) * (height + LABEL_HEIGHT)];
        pen.fillStyle = "#dde9e3";
        pen.fillRect(x + 1, y, width - 2, height);
        pen.drawImage(renderer.domElement, x, y);
        pen.fillStyle = "black";
        const words = [label, frames > 1 && `${t} ms`, characters.length > 1 && `(${name})`].filter(Boolean);
        pen.fillText(words.join(" "), x + 4, y + height + 15, width - 8);
      }
    }
    renderer.dispose();
  }
  return pen.canvas.toDataURL("image/png");
}
