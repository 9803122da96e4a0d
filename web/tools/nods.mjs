// Measures the face tracker and the detector of nods and shakes on video of rendered human characters.

import process from "node:process";
import { parseArgs } from "node:util";
import { callInPage, run } from "./page.mjs";

const USAGE = `Usage: npm run nods -- --model FILE.glb --rig RIG.json [--angles]

  --model, --rig   a human character; both may be repeated
  --angles         only compare the tracker's angles with the true ones
`;

async function main() {
  const texts = { type: "string", multiple: true, default: [] };
  const { values } = parseArgs({ options: { model: texts, rig: texts, angles: { type: "boolean" } } });
  const { model: models, rig: rigs, angles = false } = values;
  if (models.length === 0) return void process.stdout.write(USAGE);
  const request = { humans: models.length, onlyAngles: angles };
  process.stdout.write(`${await callInPage("nods.page.ts", "measure", request, { models, rigs })}\n`);
}

run(main);
