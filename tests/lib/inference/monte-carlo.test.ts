import {expect, test} from "vitest";
import {monteCarloTest} from "../../../src/lib/inference/monte-carlo.js";

test("p counts the observed value among the simulated ones", () => {
  const result = monteCarloTest(8.5, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(result).toMatchObject({mean: 5, excess: 3.5, pGreater: 0.2, pLess: 0.9, p: 0.4});
  expect(result.z).toBeCloseTo(3.5 / Math.sqrt(7.5), 12);
});

test("values that differ by rounding are tied, and give no z", () => {
  expect(monteCarloTest(0.3, [0.1 + 0.2, 0.1 + 0.2, 0.3])).toMatchObject({z: null, p: 1});
  expect(monteCarloTest(1, [0])).toMatchObject({sd: null, z: null, p: 1});
});
