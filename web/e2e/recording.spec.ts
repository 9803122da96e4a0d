import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { chromiumWith } from "../playwright.config";
import { expectAccessible, test } from "./support/fixtures";
import { OFTEN, type Participant } from "./support/participant";
import type { Row, Server } from "./support/server";

test.use({
  viewport: { width: 800, height: 600 },
  permissions: ["microphone", "camera"],
  launchOptions: chromiumWith(
    "--use-fake-device-for-media-stream=display-media-type=browser",
    "--auto-accept-this-tab-capture",
    "--autoplay-policy=no-user-gesture-required",
  ),
});

const UPLOADS = "**/api/recordings/**";
const ALL = ["camera_recording", "microphone_recording", "tab_recording"] as const;
type Recorded = (typeof ALL)[number];

async function begin(server: Server, participant: Participant, devices: readonly Recorded[]): Promise<void> {
  server.write({
    "study.toml": `
format = 1
title = "A study"
steps = [
  { consent = "consent.md" },
  { devices = { ${devices.map((device) => `${device} = "required"`).join(", ")} } },
  { page = "page.md", senses = ${JSON.stringify(devices)} },
]
`,
    "consent.md": "# Consent",
    "page.md": "# A page",
    "debriefing.md": "# What this was about",
  });
  await server.serve();
  await participant.agree(server.link);
  await participant.checkDevices(...devices);
}

/** For each take with chunks in IndexedDB, how far the latest is into it, in ms. */
function kept(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const name = "tablemate-recordings";
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const chunks = await result<{ take: string; elapsedMs: number }[]>(
      database.transaction("chunks").objectStore("chunks").getAll(),
    );
    database.close();
    return [...new Map(chunks.map(({ take, elapsedMs }) => [take, elapsedMs])).values()];
  });
}

/** Opens an exported file as a player would, jumps to its middle and plays it out. Times are in ms. */
function play(page: Page, folder: string, row: Row) {
  return page.evaluate(
    async (base64) => {
      const video = document.createElement("video");
      const event = (type: string) =>
        new Promise((resolve, reject) => {
          video.addEventListener(type, resolve);
          video.onerror = () => reject(new Error(video.error?.message));
        });
      video.src = URL.createObjectURL(
        new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]),
      );
      await event("loadedmetadata");
      const duration = 1000 * video.duration;
      video.currentTime = video.duration / 2;
      await event("seeked");
      const sought = 1000 * video.currentTime;
      video.playbackRate = 4;
      await Promise.all([event("ended"), video.play()]);
      return { duration, sought, ended: 1000 * video.currentTime, shows: video.videoWidth > 0 };
    },
    readFileSync(join(folder, String(row.file)), "base64"),
  );
}

async function expectPlayable(page: Page, folder: string, row: Row, slack = 2): Promise<void> {
  expect(row).toMatchObject({ step: "3", chunk_missing: "false", problem: "" });
  const { duration, sought, ended, shows } = await play(page, folder, row);
  expect(Math.abs(duration - (Number(row.end_ms) - Number(row.t_ms)))).toBeLessThan(slack);
  expect(Math.abs(sought - duration / 2)).toBeLessThan(2);
  expect(Math.abs(ended - duration)).toBeLessThan(150);
  expect(shows).toBe(row.device !== "microphone_recording");
}

test("all three recordings survive a reload and a restart, and are exported as files that seek", async ({
  server,
  participant,
  context,
}) => {
  const { page } = participant;
  const longerThan = async (ms: number) => (await kept(page)).filter((elapsed) => elapsed > ms).length;
  await page.route(UPLOADS, (route) => route.abort());
  await begin(server, participant, ALL);
  await expect.poll(() => longerThan(4000)).toBe(3);

  await participant.reload();
  await participant.button("Share this tab").click();
  await expect.poll(() => longerThan(4000)).toBe(6);
  await participant.press("Continue");
  const waiting = page.getByText("Please keep this page open");
  await expect(waiting).toBeVisible();
  await expectAccessible(page);
  expect(
    server
      .export()("recordings")
      .map(({ file }) => file),
  ).toEqual(Array(6).fill(""));

  await server.kill();
  await page.unroute(UPLOADS);
  await server.start();
  await expect(waiting).toBeHidden();
  await expect.poll(() => kept(page)).toEqual([]);

  const table = server.export();
  const player = await context.newPage();
  const left = 1000 * Number(table("sessions")[0]?.duration_s);
  for (const device of ALL) {
    const takes = table("recordings").filter((row) => row.device === device);
    expect(takes.map(({ finished }) => finished)).toEqual([expect.any(String), "true"]);
    const stops = [Number(takes[1]?.t_ms), left];
    for (const [index, row] of takes.entries()) {
      await expectPlayable(player, table.folder, row);
      // On a busy machine the last frames are still in the encoder when a take stops, but sound keeps up.
      const least = device === "microphone_recording" ? 3500 : 100;
      expect(Number(row.end_ms) - Number(row.t_ms)).toBeGreaterThan(least);
      expect(Number(row.end_ms)).toBeLessThan(Number(stops[index]) + 1000);
    }
  }
});

test("a browser with only MP4 and no IndexedDB records too, and a chunk that is sent twice counts once", async ({
  server,
  participant,
  context,
}) => {
  const { page } = participant;
  await page.addInitScript(() => {
    const supports = MediaRecorder.isTypeSupported.bind(MediaRecorder);
    MediaRecorder.isTypeSupported = (type) => type.includes("mp4") && supports(type);
    indexedDB.open = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
  });
  // The server's first answer to each chunk is lost.
  const sizes = new Map<string, number>();
  await page.route(UPLOADS, async (route) => {
    const request = route.request();
    if (sizes.has(request.url())) return route.continue();
    sizes.set(request.url(), request.postDataBuffer()?.length ?? 0);
    await route.fetch();
    await route.abort();
  });
  await begin(server, participant, ["camera_recording"]);
  await expect.poll(() => sizes.size, OFTEN).toBeGreaterThan(1);
  await participant.press("Continue");
  await expect.poll(() => server.export()("recordings")[0]?.finished).toBe("true");

  const table = server.export();
  const [row = {}] = table("recordings");
  expect(row.file).toMatch(/\.mp4$/);
  expect(Number(row.uploaded_bytes)).toBe([...sizes.values()].reduce((sum, size) => sum + size));
  // Its end is when the recorder stopped, and a busy encoder lags behind that.
  await expectPlayable(await context.newPage(), table.folder, row, 2500);
});

test("the server takes a chunk only from its seat, for a take that was begun, and within limits", async ({
  server,
  participant,
  request,
}) => {
  const first = participant.page.waitForRequest(UPLOADS);
  await begin(server, participant, ["microphone_recording"]);
  const token = String((await first).headers()["tablemate-token"]);
  const take = String(new URL((await first).url()).pathname.split("/")[3]);
  const joined = await request.post(`${server.home}api/join/study`, { data: {} });
  const stranger = ((await joined.json()) as { token: string }).token;
  const post = async (path: string, seat: string, bytes = 10) => {
    const response = await request.post(`${server.home}api/recordings/${path}?elapsed_ms=0`, {
      headers: { "Tablemate-Token": seat },
      data: Buffer.alloc(bytes),
    });
    return `${response.status()} ${response.headers()["tablemate-chunk"]}`;
  };
  expect(await post(`${take}/900`, "guess")).toBe("403 refused");
  expect(await post(`${take}/900`, stranger)).toBe("409 unannounced");
  expect(await post("another/0", token)).toBe("409 unannounced");
  expect(await post("..%2Fanother/0", token)).toBe("400 refused");
  expect(await post(`${take}/20000`, token)).toBe("413 refused");
  // The server need not hear such a body out.
  expect(await post(`${take}/900`, token, 2 ** 20 + 1).catch(() => "413 refused")).toBe("413 refused");
  await participant.press("Continue");
  expect(await post("another/0", token)).toBe("410 refused");
  await expect
    .poll(() => server.export()("recordings"))
    .toMatchObject([{ finished: "true", chunk_missing: "false", problem: "" }]);
});
