import {mean, variance} from "d3-array";
import {expect, test} from "vitest";
import {delaunayMeasures, fitLaws} from "../../../src/lib/inference/delaunay-fit.js";
import {lawDistance, lawKeys, lawMoment} from "../../../src/lib/inference/delaunay-laws.js";
import {hardCoreFor, poisson, ssi} from "../../../src/lib/inference/generators/index.js";
import {stream} from "../../../src/lib/random.js";
import {holed, square} from "./windows.js";

const {PI} = Math;

test.each([
  ...lawKeys.map((key) => [key, 0, 1]),
  ["angle", 1, PI / 3],
  ["edgeLength", 1, 32 / (9 * PI)],
  ["circumradius", 1, 3 / 4],
  ["triangleArea", 1, 1 / 2],
  ["triangleArea", 2, 35 / (8 * PI * PI)],
  ["cellArea", 2, 1.28]
])("the law of %s has its moment of order %d", (key, power, expected) => {
  expect(lawMoment(key, power)).toBeCloseTo(expected, 3);
});

test("a large Poisson pattern follows every law, in a window with a hole", () => {
  const measures = delaunayMeasures(poisson(holed, 30_000, stream(1)), holed);
  for (const key of lawKeys) expect(lawDistance(key, measures[key]), key).toBeLessThan(0.012);
  expect(mean(measures.triangleArea)).toBeCloseTo(0.5, 2);
  expect(variance(measures.cellArea)).toBeCloseTo(0.28, 1);
});

test("a hard core breaks every law, and too few points are refused", () => {
  const points = ssi(square, 400, {distance: hardCoreFor(0.3, 400, 1)}, stream(1));
  expect(fitLaws(points, square, {simulations: 19}).map(({p}) => p)).toEqual(lawKeys.map(() => 0.05));
  expect(() => fitLaws(poisson(square, 8, stream(1)), square)).toThrow(/50 points/);
});
