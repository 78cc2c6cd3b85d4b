import {expect, test} from "vitest";
import {spearman, withoutCountTrend} from "../../../src/lib/cohort/confounding.js";

test("ties share their ranks", () => {
  // The ranks are 1, 2.5, 2.5, 4 and 1, 3, 2, 4.
  expect(spearman([1, 5, 5, 9], [10, 30, 20, 40])).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5), 12);
  expect(spearman([1, 1, 1], [1, 2, 3])).toBeNull();
  expect(spearman([], [])).toBeNull();
});

test("a pure trend in the log of the count leaves nothing, and equal counts change nothing", () => {
  const values = [10, 100, 1000].map((cells) => ({cells, value: Math.log10(cells)}));
  for (const {value} of withoutCountTrend(values)) expect(value).toBeCloseTo(2, 12);
  const level = [0.1, 0.2, 0.7].map((value) => ({cells: 7, value}));
  expect(withoutCountTrend(level)).toEqual(level);
});
