// Draws a contact sheet of the body into a PNG file, on a virtual clock.

import process from "node:process";
import { parseArgs } from "node:util";
import { callInPage, count, run, savePicture } from "./page.mjs";

const USAGE = `Usage: npm run sheet -- WHAT... [options]

WHAT is gestures, postures, expressions, units, visemes, gazes or rest, or some of them by name, as in
gestures:wave,shrug. A gesture may name its hand or target (wave@left, point@board), a gaze its influence
(left@waist), and a + shows several things at once (gestures:wave+smile+lean_back).

  --character LIST  robot (the default), robot:coral, ... or robots for all four
  --model FILE.glb --rig RIG.json   a human character; both may be repeated
  --setting NAME    table (the default) or open
  --shot NAME       wide, close or face; by default face for expressions, units and visemes
  --frames N        a strip of N frames from start to end, in place of the stroke alone
  --side            from the character's right, in place of the front
  --size PIXELS     the width of a cell (default 240)
  --columns N       cells in a row
  --out FILE.png    (default sheet.png)
`;

async function main() {
  const [text, texts, flag] = [{ type: "string" }, { type: "string", multiple: true }, { type: "boolean" }];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...{ character: text, model: texts, rig: texts, setting: text, shot: text, side: flag },
      ...{ frames: text, size: text, columns: text, out: text, help: flag },
    },
  });
  if (values.help || positionals.length === 0) return void process.stdout.write(USAGE);
  const { model: models = [], rig: rigs = [], out = "sheet.png" } = values;
  const request = {
    subjects: positionals,
    robots: values.character?.split(",") ?? (models.length > 0 ? [] : ["robot"]),
    models,
    setting: values.setting ?? "table",
    shot: values.shot,
    side: values.side ?? false,
    frames: count("frames", values.frames) ?? 1,
    size: count("size", values.size) ?? 240,
    columns: count("columns", values.columns),
  };

  const picture = await callInPage("sheet.page.ts", "drawSheet", request, { models, rigs });
  await savePicture(out, picture);
  process.stdout.write(`${out}\n`);
}

run(main);
