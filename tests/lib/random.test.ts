import {mean, variance} from "d3-array";
import {expect, test} from "vitest";
import {stream} from "../../src/lib/random.js";

test("a name gives one stream, and another name gives another", () => {
  expect(stream(1, "a", 2)()).toBe(stream(1, "a", 2)());
  expect(new Set([stream(1, "a", 2)(), stream(2, "a", 2)(), stream(1, "a2")(), stream(1, "a", "2")()]).size).toBe(4);
});

test("the first numbers of neighbouring streams are uniform and uncorrelated", () => {
  const first = Array.from({length: 20_000}, (_, i) => stream(1, i)());
  const standardError = Math.sqrt(1 / 12 / first.length);
  expect(Math.abs(mean(first) - 1 / 2)).toBeLessThan(4 * standardError);
  expect(variance(first)).toBeCloseTo(1 / 12, 2);
  const correlation = 12 * mean(first.slice(1), (u, i) => (u - 1 / 2) * (first[i] - 1 / 2));
  expect(Math.abs(correlation)).toBeLessThan(4 / Math.sqrt(first.length));
});
