import { expect, test } from "vitest";
import { PLAYER_SIZE } from "../art/sizes";
import { Camera } from "./camera";

const HERE = { x: 3, y: -2 };

/** Where the top of the player's head is, in CSS pixels, once the picture has come to rest. */
function crown(camera: Camera, covered: number): number {
  camera.covered = covered;
  camera.duck(1);
  camera.follow(HERE);
  return camera.toCanvas({ ...HERE, y: HERE.y - PLAYER_SIZE.height }).y / camera.ratio;
}

test.each([1, 2])("the player ducks under a hint on a phone, and comes back, at a ratio of %i", (ratio) => {
  const camera = new Camera(20);
  camera.fit(348, 358, ratio);
  const usual = crown(camera, 0);
  expect(crown(camera, 100)).toBe(usual);
  expect(usual).toBeLessThan(165);
  expect(crown(camera, 165)).toBeGreaterThan(165);
  expect(camera.toWorld(camera.player).y).toBeCloseTo(HERE.y - 0.4, 1);
  expect(crown(camera, 0)).toBe(usual);
});
