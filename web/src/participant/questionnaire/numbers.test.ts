import { expect, test } from "vitest";
import { readNumber } from "./numbers";

const free = { min: null, max: null, step: null };

test.each([
  ["42", 42],
  [" 1,5 ", 1.5],
  ["0,125", 0.125],
  [".5", 0.5],
  ["7.", 7],
  ["−3", -3],
  ["４２", 42],
  ["", null],
])("%j reads as %j", (typed, value) => {
  expect(readNumber(typed, free)).toEqual({ value, fault: null });
});

test.each(["abc", "1e3", "0x10", "1.2.3", "1 2", "-", "Infinity", "1,500", "9".repeat(400)])(
  "%j is refused",
  (typed) => {
    expect(readNumber(typed, free)).toEqual({ value: null, fault: expect.any(String) });
  },
);

test.each([
  ["17", { min: 18, max: 120, step: 1 }, "Please enter a number from 18 to 120."],
  ["-1", { ...free, min: 0 }, "Please enter 0 or more."],
  ["8", { ...free, max: 7 }, "Please enter 7 or less."],
  ["18,5", { min: 18, max: 120, step: 1 }, "Please enter a whole number."],
  ["4", { min: 1, max: 9, step: 2 }, "Please use steps of 2, such as 3 or 5."],
  ["10", { min: 1, max: 10, step: 2 }, "Please use steps of 2, such as 7 or 9."],
  ["0.25", { ...free, step: 0.1 }, "Please use steps of 0.1, such as 0.2 or 0.3."],
])("%j within %j is told why not", (typed, limits, fault) => {
  expect(readNumber(typed, limits)).toEqual({ value: null, fault });
});

test("every tenth is on a step of 0.1, the limits included", () => {
  for (let tenths = 0; tenths <= 1000; tenths++) {
    expect(readNumber((tenths / 10).toFixed(1), { min: 0, max: 100, step: 0.1 }).value).toBe(tenths / 10);
  }
});
