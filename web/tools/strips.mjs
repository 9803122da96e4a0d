// Draws the four extreme personalities, giving one script of a served study, as four rows of frames.

import { Buffer } from "node:buffer";
import { randomInt } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import process from "node:process";
import { parseArgs } from "node:util";
import { callInPage, count, run, savePicture } from "./page.mjs";

const USAGE = `Usage: npm run strips -- --key KEY [options]

KEY is on the console's home page of a running server, which schedules the performances.

  --server URL      (default http://127.0.0.1:8400)
  --study NAME      as in its link (default the first)
  --script FILE     as the study names it (default the first)
  --character NAME  such as robot:coral or valid:White_F_1_Busi (default the study's first)
  --rules FILE      mannerisms to try, in place of the study's
  --distrust-cues   shows the four cues
  --frames N        in a row, evenly spaced (default 8)
  --from S --to S   seconds (default from the first word until the questions)
  --size PIXELS     the width of a frame (default 200)
  --blind FILE      shuffles the rows, labels them A to D, and writes which is which to FILE
  --out FILE.png    (default strips.png)
`;

const CORNERS = [
  ["Warm and competent", { warmth: 1, competence: 1 }],
  ["Warm and incompetent", { warmth: 1, competence: 0 }],
  ["Cold and competent", { warmth: 0, competence: 1 }],
  ["Cold and incompetent", { warmth: 0, competence: 0 }],
];

function client(server, key) {
  const request = async (path, body) => {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await globalThis
      .fetch(server.replace(/\/$/, "") + path, { headers, ...post })
      .catch(() => {
        throw new Error(`No server answers at ${server}.`);
      });
    if (!response.ok) throw new Error(await response.text());
    return response;
  };
  return {
    ask: async (path, body) => (await request(`/api/console/${path}`, body)).json(),
    file: async (path) => [path, Buffer.from(await (await request(path)).arrayBuffer())],
  };
}

function indexIn(items, field, wanted) {
  const names = items.map((item) => item[field]);
  const index = wanted === undefined && names.length > 0 ? 0 : names.indexOf(wanted);
  if (index < 0) throw new Error(`There is no such ${field}. Choose from: ${names.join(", ") || "none"}.`);
  return index;
}

function millis(name, text) {
  if (text === undefined) return undefined;
  if (!/^\d{1,4}(\.\d+)?$/.test(text)) throw new Error(`--${name} must be a number of seconds.`);
  return Number(text) * 1000;
}

function timesOf({ timelines, periods }, frames, from, to) {
  const lines = timelines.filter(({ behaviors }) => behaviors.some(({ act }) => act.type === "speech"));
  const first = from ?? lines[0].start;
  const last = to ?? periods.find(([, period]) => period !== "presenting")[0];
  return Array.from({ length: frames }, (_, frame) =>
    Math.round(first + ((last - first) * (frame + 0.5)) / frames),
  );
}

function counts({ timelines }) {
  const acts = timelines.flatMap(({ behaviors }) => behaviors.map(({ act }) => act));
  return [
    `${acts.filter(({ type }) => type === "gesture").length} gestures`,
    `${acts.filter(({ type, name }) => type === "face" && name === "smile").length} smiles`,
    `${acts.filter(({ type }) => type === "gaze").length} glances`,
    `${acts.filter(({ type, parts }) => type === "posture_shift" && parts.weight).length} weight shifts`,
  ].join(", ");
}

function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(randomInt(left.length), 1)[0]);
}

async function main() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const { values } = parseArgs({
    options: {
      ...{ server: text, key: text, study: text, script: text, character: text, rules: text, blind: text },
      ...{ "distrust-cues": flag, frames: text, from: text, to: text, size: text, out: text, help: flag },
    },
  });
  if (values.help || values.key === undefined) return void process.stdout.write(USAGE);
  const { server = "http://127.0.0.1:8400", out = "strips.png", blind } = values;
  const [frames, size] = [count("frames", values.frames) ?? 8, count("size", values.size) ?? 200];
  const [from, to] = [millis("from", values.from), millis("to", values.to)];
  const { ask, file: fetchFile } = client(server, values.key);

  const files = await ask("mannerisms");
  const { study, file, recitals, actors } = files[indexIn(files, "study", values.study)];
  const recital = indexIn(recitals, "script", values.script);
  const rules = values.rules
    ? await readFile(values.rules, "utf8")
    : (await ask("mannerisms/open", { study, file })).draft.text;
  const distrust_cues = values["distrust-cues"] ?? recitals[recital].distrust_cues;
  const asked = {
    study,
    file,
    text: rules,
    recital,
    actor: 0,
    distrust_cues,
    interruptions: [],
    wait: 0,
    voiced: true,
  };

  const [rows, key] = [[], []];
  let seed;
  for (const [name, personality] of blind ? shuffled(CORNERS) : CORNERS) {
    const performance = await ask("mannerisms/preview", { ...asked, personality });
    const label = blind ? "ABCD"[rows.length] : name;
    rows.push({ label, timelines: performance.timelines, times: timesOf(performance, frames, from, to) });
    key.push(`${blind ? `${label}: ` : ""}${name}: ${counts(performance)}\n`);
    seed = performance.body_seed;
  }

  const character = await ask("character", { name: values.character ?? actors[0].character });
  const paths = character.type === "robot" ? [] : ["model.glb", "rig.json"];
  const served = await Promise.all(paths.map((name) => fetchFile(`/characters/${character.id}/${name}`)));
  const options = {
    character,
    seed,
    setting: recitals[recital].seated ? "table" : "open",
    lifelike: actors[0].lifelike,
  };
  const picture = await callInPage("strips.page.ts", "drawStrips", { options, rows, size }, { served });
  await savePicture(out, picture);
  if (blind) await writeFile(blind, key.join(""));
  process.stdout.write(`${blind ? "" : key.join("")}${out}\n`);
}

run(main);
