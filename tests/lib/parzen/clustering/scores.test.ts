import {expect, test} from "vitest";
import {adjustedRand, pairJaccard} from "../../../../src/lib/parzen/clustering/scores.js";
import {crabClasses} from "./fixtures.js";

test("one cluster of crabs scores 98/398, and no better than chance", () => {
  expect(pairJaccard(new Int32Array(200), crabClasses)).toBeCloseTo(98 / 398, 14);
  expect(adjustedRand(new Int32Array(200), crabClasses)).toBe(0);
});

test("small cases match a count by hand", () => {
  expect(pairJaccard([0, 0, 1, 2], ["a", "a", "b", "b"])).toBe(1 / 2);
  expect(adjustedRand([0, 0, 1, 2], ["a", "a", "b", "b"])).toBeCloseTo(4 / 7, 14);
  expect(adjustedRand([0, 0, 1, 1], [0, 1, 0, 1])).toBeCloseTo(-1 / 2, 14);
});

test.each([[[]], [[7]], [[1, 1, 1]], [[1, 2, 3]]])("the partition %j agrees with itself", (labels) => {
  expect([pairJaccard(labels, labels), adjustedRand(labels, labels)]).toEqual([1, 1]);
});

test("labellings of different lengths are refused", () => {
  expect(() => pairJaccard([1], [1, 2])).toThrow(/1 points and the other 2/);
});
