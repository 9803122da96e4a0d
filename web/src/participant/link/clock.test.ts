import { expect, test } from "vitest";
import { SessionClock } from "./clock";

test("it runs on from a reading, and goes back only on a new connection", () => {
  let local = 9000;
  const clock = new SessionClock(() => local);
  clock.observe(100);
  local += 500;
  expect(clock.now()).toBe(600);

  clock.observe(450);
  expect(clock.now()).toBe(600);
  clock.observe(640);
  expect(clock.now()).toBe(640);

  local += 60_000;
  clock.reset();
  clock.observe(700);
  expect(clock.now()).toBe(700);
});
