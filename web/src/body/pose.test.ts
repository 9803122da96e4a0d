import { MathUtils, Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import type { Timeline } from "../wire";
import { CALM, expression, glance, headMovement, LIVELY, shift, speech, times } from "./fixtures";
import { targetDirection } from "./motion/gaze";
import { withRecentShifts } from "./motion/history";
import { rotation } from "./motion/turn";
import { pose } from "./pose";
import { AU, type BoneName, BONES, type Pose, SIDES, UNITS, VISEMES } from "./rig";

const AHEAD = new Vector3(0, 0, 1);
const TO_HEAD: BoneName[] = ["Hips", "Spine", "Spine1", "Spine2", "Neck", "Head"];

function pointing({ bones }: Pose, chain: BoneName[]): Vector3 {
  const turn = chain.reduce(
    (total, name) => total.multiply(bones[name] ?? new Quaternion()),
    new Quaternion(),
  );
  return AHEAD.clone().applyQuaternion(turn);
}
const facing = (body: Pose) => pointing(body, TO_HEAD);
const sight = (body: Pose) => pointing(body, [...TO_HEAD, "LeftEye"]);
const degrees = (a: Vector3, b: Vector3) => MathUtils.radToDeg(a.angleTo(b));
const toward = (target: string, board = CALM.boardDirection) =>
  AHEAD.clone().applyQuaternion(rotation(targetDirection(target, board)));

/** The largest change in any joint, in degrees, and in any unit or viseme. */
function change(a: Pose, b: Pose) {
  const joints = BONES.map((name) => a.bones[name]?.angleTo(b.bones[name] ?? new Quaternion()) ?? 0);
  const units = SIDES.flatMap((side) => UNITS.map((unit) => a.face[side][unit] - b.face[side][unit]));
  const visemes = VISEMES.map((viseme) => a.visemes[viseme] - b.visemes[viseme]);
  return {
    joint: MathUtils.radToDeg(Math.max(...joints)),
    weight: Math.max(...[...units, ...visemes].map(Math.abs)),
  };
}

const LINE = speech(1000, [
  ["pp", 70],
  ["aa", 140],
  ["pp", 30],
  ["aa", 160],
  ["ff", 80],
  ["ou", 120],
  ["ss", 90],
]);
const BUSY = [
  shift(100, "board"),
  shift(700, "away"),
  shift(850, "board"),
  shift(900, "participant"),
  shift(980, "away"),
  shift(1500, "participant"),
  LINE,
  expression(900, [12, 6, 25, 26]),
  expression(1300, [43], "left"),
  headMovement(1200, "nod", 2),
  headMovement(2000, "shake", 2),
  headMovement(2400, "tilt", 1),
  glance(2100, "board"),
];

describe("gaze", () => {
  test("the eyes lead, and turn back in their sockets as the head follows", () => {
    const [early, late] = [120, 450].map((t) => pose([shift(0, "away")], t, CALM)) as [Pose, Pose];
    expect(degrees(sight(early), toward("away"))).toBeLessThan(2);
    expect(degrees(facing(early), AHEAD)).toBeLessThan(0.1 * degrees(facing(late), AHEAD));
    expect(degrees(sight(late), facing(late))).toBeLessThan(degrees(sight(early), facing(early)) - 15);
  });

  test.each(["participant", "board", "away"])(
    "holds on %s through speech, a nod and idle motion",
    (target) => {
      const timelines = [
        shift(-2000, "away"),
        shift(-200, "board"),
        shift(0, target),
        LINE,
        headMovement(1000, "nod", 2),
      ];
      for (const t of times(450, 20_000, 50)) {
        expect(degrees(sight(pose(timelines, t, LIVELY)), toward(target))).toBeLessThan(0.01);
      }
    },
  );

  test.each([
    { x: -1, y: 0 },
    { x: -0.8, y: 0.6 },
    { x: 0, y: 1 },
  ])("the three gazes are far apart with the board at %o", (boardDirection) => {
    const look = (target: string) => sight(pose([shift(0, target)], 450, { ...CALM, boardDirection }));
    expect(degrees(look("board"), toward("board", boardDirection))).toBeLessThan(0.01);
    expect(Math.sign(Math.round(10 * look("board").x)) + 0).toBe(Math.sign(boardDirection.x));
    expect(look("board").y).toBeLessThan(-0.4);
    expect(look("away").y).toBeGreaterThan(0.4);
    expect(degrees(look("participant"), AHEAD)).toBeLessThan(0.01);
  });

  test("looks at the participant by default, and for an unknown target", () => {
    expect(degrees(sight(pose([], 0, LIVELY)), AHEAD)).toBeLessThan(0.01);
    expect(degrees(sight(pose([shift(0, "board"), shift(500, "door")], 950, CALM)), AHEAD)).toBeLessThan(
      0.01,
    );
  });

  test("a glance returns to where the last shift went", () => {
    const timelines = [shift(0, "board"), glance(1000, "away")];
    expect(degrees(sight(pose(timelines, 1800, CALM)), toward("away"))).toBeLessThan(0.01);
    expect(degrees(sight(pose(timelines, 2650, CALM)), toward("board"))).toBeLessThan(0.01);
  });

  test("lids follow the eyes", () => {
    expect(pose([shift(0, "board")], 500, CALM).face.Left[AU.eyesClosed]).toBeGreaterThan(0.1);
    expect(pose([shift(0, "away")], 500, CALM).face.Left[AU.upperLidRaiser]).toBeGreaterThan(0.1);
  });

  test("a finished shift makes older ones irrelevant", () => {
    const all = [shift(0, "away"), shift(300, "board"), shift(550, "away"), shift(750, "participant")];
    for (const t of times(750, 1500, 10)) {
      const { joint, weight } = change(pose(all, t, LIVELY), pose(all.slice(1), t, LIVELY));
      expect(Math.max(joint, weight)).toBeLessThan(1e-4);
    }
  });
});

describe("blinks and idle motion", () => {
  const shut = (timelines: Timeline[], t: number, options = LIVELY) =>
    pose(timelines, t, options).face.Left[AU.blink] > 0.99;
  const blinkTimes = (seed: number) =>
    times(0, 120_000, 25).filter(
      (t) => shut([], t, { ...LIVELY, seed }) && !shut([], t - 25, { ...LIVELY, seed }),
    );

  test("blinks 14 to 22 times a minute, irregularly, and differently for each seed", () => {
    const [first, second] = [blinkTimes(1), blinkTimes(2)];
    expect(first).not.toEqual(second);
    for (const blinks of [first, second]) {
      const gaps = blinks.slice(1).map((t, index) => t - (blinks[index] ?? NaN));
      expect(blinks.length / 2).toBeGreaterThanOrEqual(14);
      expect(blinks.length / 2).toBeLessThanOrEqual(22);
      expect(Math.max(...gaps)).toBeLessThan(6500);
      expect(new Set(gaps).size).toBeGreaterThan(gaps.length / 2);
    }
  });

  test("blinks with a large shift, but not when the target stays the same", () => {
    expect(shut([shift(3400, "board")], 3490)).toBe(true);
    expect(shut([shift(0, "board"), shift(3400, "board")], 3490)).toBe(false);
  });

  test("each switch stops its own motion and leaves the other alone", () => {
    for (const t of times(0, 12_000, 25)) {
      const lively = pose([], t, LIVELY);
      expect(pose(BUSY, t, { ...LIVELY, blinks: false }).face.Left[AU.blink]).toBe(0);
      expect(pose([], t, { ...LIVELY, blinks: false }).bones).toEqual(lively.bones);
      expect(pose([], t, { ...LIVELY, idle: false }).face.Left[AU.blink]).toBe(lively.face.Left[AU.blink]);
      expect(change(pose([], t, CALM), pose([], 0, CALM))).toEqual({ joint: 0, weight: 0 });
    }
  });

  test("idle motion is there, and subtle", () => {
    const drift = Math.max(...times(0, 60_000, 200).map((t) => degrees(facing(pose([], t, LIVELY)), AHEAD)));
    expect(drift).toBeGreaterThan(1);
    expect(drift).toBeLessThan(4);
  });
});

describe("speech, face and head", () => {
  test("lips close fully on a 30 ms p between open vowels, even in a grin", () => {
    const { visemes, face } = pose(BUSY, 1225, CALM);
    expect(visemes.pp).toBe(1);
    expect([face.Left[AU.lipsPart], face.Left[AU.jawDrop], face.Left[AU.lipCornerPuller]]).toEqual([0, 0, 1]);
  });

  test("neighbouring sounds blend, and the weights always add up to 1", () => {
    const { visemes } = pose([LINE], 1590, CALM);
    expect(Math.min(visemes.ou, visemes.ss)).toBeGreaterThan(0.3);
    for (const t of times(900, 1800, 7)) {
      const weights = Object.values(pose([LINE], t, CALM).visemes);
      expect(weights.reduce((a, b) => a + b)).toBeCloseTo(1);
      expect(Math.min(...weights)).toBeGreaterThanOrEqual(0);
    }
  });

  test("the head moves slightly while speaking", () => {
    const turn = Math.max(...times(1000, 1690, 10).map((t) => degrees(facing(pose([LINE], t, CALM)), AHEAD)));
    expect(turn).toBeGreaterThan(0.5);
    expect(turn).toBeLessThan(5);
  });

  test("a unit shows on its own side only", () => {
    const { face } = pose([expression(0, [43, 99], "left")], 200, CALM);
    expect([face.Left[AU.eyesClosed], face.Right[AU.eyesClosed]]).toEqual([1, 0]);
  });

  test.each([1, 2, 3])("%i nods dip that many times, first on the stroke", (count) => {
    const height = (t: number) => facing(pose([headMovement(0, "nod", count)], t, CALM)).y;
    const dips = times(0, 1500, 10).filter((t) => height(t) < Math.min(height(t - 10), height(t + 10)));
    expect(dips).toEqual([250, 750, 1250].slice(0, count));
  });

  test("a shake goes to both sides", () => {
    const sideways = times(0, 1000, 10).map((t) => facing(pose([headMovement(0, "shake", 2)], t, CALM)).x);
    expect(Math.max(...sideways)).toBeGreaterThan(0.15);
    expect(Math.min(...sideways)).toBeLessThan(-0.15);
  });
});

test("nothing jumps while timelines come and go as the server sends them", () => {
  const isShift = (timeline: Timeline) => timeline.behaviors[0]?.act.type === "gaze_shift";
  let playing: readonly Timeline[] = [];
  let before = pose([], 0, LIVELY);
  for (const t of times(0, 4000, 1)) {
    const begun = BUSY.filter(({ start }) => start <= t);
    const running = begun.filter(
      (each) => !isShift(each) && t < each.start + (each.behaviors[0]?.sync.end ?? 0),
    );
    playing = withRecentShifts([...begun.filter(isShift).slice(-3), ...running], playing, t);
    const now = pose(playing, t, LIVELY);
    const { joint, weight } = change(before, now);
    // A saccade, the fastest thing that a body does, peaks near one degree per millisecond.
    expect(joint, `joints at ${t} ms`).toBeLessThan(1.5);
    expect(weight, `weights at ${t} ms`).toBeLessThan(0.05);
    expect(degrees(facing(before), facing(now)), `head at ${t} ms`).toBeLessThan(0.3);
    before = now;
  }
  expect(playing).toHaveLength(3);
});

test("the pose depends on nothing but its arguments, which it leaves as they were", () => {
  const untouched = structuredClone(BUSY);
  const moments = [-1e6, -1, ...times(0, 4000, 130), 1e9];
  const forward = moments.map((t) => pose(BUSY, t, LIVELY));
  const backward = moments.toReversed().map((t) => pose(BUSY, t, LIVELY));
  expect(backward.toReversed()).toEqual(forward);
  expect(JSON.stringify(forward)).not.toContain("null");
  expect(BUSY).toEqual(untouched);
});
