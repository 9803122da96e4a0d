import { expect, test } from "vitest";
import type { Timeline } from "../../wire";
import { Voice } from "./voice";

/** Speech from 1100 to 3100. */
function line(audio: string | null = "hash"): Timeline {
  const act = { type: "speech" as const, text: "Hello.", audio, words: [], visemes: [] };
  return { id: "t1", start: 1000, behaviors: [{ id: "s", sync: { start: 100, end: 2100 }, act }] };
}

/** A voice with speakers that only keep a record. The first view arrives at `start`. */
function scene(start: number, firstView: Timeline[] = []) {
  const world = { now: start, on: true };
  const played: { at: number; skip: number; stopped: boolean }[] = [];
  const reports: [string, number][] = [];
  let download = { finish: () => {}, fail: () => {} };
  const voice = new Voice<void>(
    {
      on: () => world.on,
      latency: () => 0,
      load: () => new Promise((finish, fail) => (download = { finish, fail })),
      play(_clip, wait, skip) {
        const sound = { at: world.now + wait, skip, stopped: false };
        played.push(sound);
        return { heardFor: () => world.now - sound.at, stop: () => (sound.stopped = true) };
      },
    },
    () => world.now,
    (report, at) => reports.push([report.type, at]),
  );
  voice.follow(firstView);
  const until = (time: number) => {
    world.now = time;
    voice.tick();
  };
  const audio = async (outcome: "finish" | "fail") => {
    download[outcome]();
    await new Promise((settled) => setTimeout(settled));
  };
  return { voice, world, played, reports, until, audio };
}

test("a line sounds once, at its time, however many views carry it", async () => {
  const { voice, played, reports, until, audio } = scene(900);
  voice.follow([line()]);
  await audio("finish");
  expect([voice.subtitle(), reports]).toEqual([null, []]);
  until(1130);
  voice.follow([line()]);
  await audio("finish");
  expect(played).toEqual([{ at: 1100, skip: 0, stopped: false }]);
  expect(reports).toEqual([["speech_sounded", 1100]]);
  expect(voice.subtitle()).toEqual({ text: "Hello.", silent: false, over: false });
});

test("the lips wait for late audio, and the line may then outlast its place in the view", async () => {
  const { voice, played, reports, until, audio } = scene(900);
  voice.follow([line()]);
  until(1500);
  expect([voice.timelines(), voice.subtitle()]).toEqual([[], null]);
  await audio("finish");
  until(3100);
  voice.follow([]);
  expect(voice.timelines()).toMatchObject([{ start: 1400 }]);
  expect(played).toEqual([{ at: 1500, skip: 0, stopped: false }]);
  expect(reports).toEqual([["speech_sounded", 1500]]);
});

test("a line that vanishes before its end is cut off", async () => {
  const { voice, played, until, audio } = scene(900);
  voice.follow([line()]);
  await audio("finish");
  until(2000);
  voice.follow([]);
  expect([played[0]?.stopped, voice.timelines(), voice.subtitle()]).toEqual([true, [], null]);
});

test("a line that is called off while it loads never sounds", async () => {
  const { voice, played, reports, audio } = scene(900);
  voice.follow([line()]);
  voice.follow([]);
  await audio("finish");
  expect([played, reports]).toEqual([[], []]);
});

test("after a reload a line is joined where it has got to, once sound is allowed", async () => {
  const { voice, world, played, until, audio } = scene(1600, [line()]);
  world.on = false;
  await audio("finish");
  world.on = true;
  until(2000);
  expect(played).toEqual([{ at: 2000, skip: 900, stopped: false }]);
  expect(voice.timelines()).toMatchObject([{ start: 1000 }]);
});

test("a line that stays blocked is reported as failed", async () => {
  const { voice, world, played, reports, until, audio } = scene(900);
  world.on = false;
  voice.follow([line()]);
  await audio("finish");
  until(3100);
  expect([played, reports]).toEqual([[], [["speech_failed", 3100]]]);
});

test("audio that cannot be fetched is reported, and its words can be read", async () => {
  const { voice, reports, until, audio } = scene(900);
  voice.follow([line()]);
  await audio("fail");
  until(1200);
  expect(reports).toEqual([["speech_failed", 900]]);
  expect(voice.subtitle()?.silent).toBe(true);
});

test("a line without audio is only read", () => {
  const { voice, reports, until } = scene(900);
  voice.follow([line(null)]);
  until(1200);
  expect([voice.subtitle(), reports]).toEqual([{ text: "Hello.", silent: true, over: false }, []]);
  until(9000);
  expect(voice.subtitle()?.over).toBe(true);
});
