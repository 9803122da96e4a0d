// What the tools share: their start and end, and running their browser's part in Chromium.

import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";

const ORIGIN = "http://localhost";
const SYSTEM_CHROMIUM = "/usr/bin/chromium";

/** A failure is told in a line, without its stack. */
export function run(main) {
  main().catch((error) => {
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  });
}

export function savePicture(path, dataUrl) {
  return writeFile(path, dataUrl.slice(dataUrl.indexOf(",") + 1), "base64");
}

/** Reads the option `name`, if it was given. */
export function count(name, text) {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new Error(`--${name} must be a whole number from 1 to 9999.`);
  return Number(text);
}

async function bundle(entry, withHumans) {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: fileURLToPath(new URL(entry, import.meta.url)),
        external: withHumans ? [] : [/human\/human$/],
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "page.js" },
      },
    },
  });
  return output.map((file) => [`/${file.fileName}`, Buffer.from(file.code ?? file.source)]);
}

function typeOf(path) {
  if (path.endsWith(".js")) return "text/javascript";
  return path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
}

async function open(browser, files) {
  const page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && process.stderr.write(`${message.text()}\n`));
  // The page is served from memory, so no port is opened.
  await page.route(`${ORIGIN}/**`, (route) => {
    const path = new URL(route.request().url()).pathname;
    if (!files.has(path))
      return route.fulfill({ status: path === "/" ? 200 : 404, contentType: "text/html" });
    return route.fulfill({ contentType: typeOf(path), body: files.get(path) });
  });
  await page.goto(ORIGIN);
  return page;
}

/**
 * Gives what `entry`'s function `name` makes of `request`. Human number N is at /N/model.glb and /N/rig.json.
 * `served` has a human's files as pairs of a path and bytes.
 */
export async function callInPage(entry, name, request, { models = [], rigs = [], served = [] }) {
  if (models.length !== rigs.length) throw new Error("Each --model needs one --rig.");
  const files = new Map([...(await bundle(entry, models.length + served.length > 0)), ...served]);
  for (const [index, model] of models.entries()) {
    files.set(`/${index}/model.glb`, await readFile(model));
    files.set(`/${index}/rig.json`, await readFile(rigs[index]));
  }
  const browser = await chromium.launch({
    executablePath:
      process.env.TABLEMATE_CHROMIUM || (existsSync(SYSTEM_CHROMIUM) ? SYSTEM_CHROMIUM : undefined),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
  });
  try {
    const page = await open(browser, files);
    const { result, fault } = await page.evaluate(
      async ([name, request]) =>
        (await import("/page.js"))[name](request).then(
          (result) => ({ result }),
          (error) => ({ fault: error.message }),
        ),
      [name, request],
    );
    if (fault !== undefined) throw new Error(fault);
    return result;
  } finally {
    await browser.close();
  }
}
