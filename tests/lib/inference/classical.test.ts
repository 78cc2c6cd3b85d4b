import {readFileSync} from "node:fs";
import {mean, range} from "d3-array";
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {pickPoints} from "../../../src/lib/cloud.js";
import {windowArea, windowContains} from "../../../src/lib/geometry/window.js";
import {circleShare, edgesNear} from "../../../src/lib/inference/classical/border.js";
import {
  kozachenkoLeonenkoEntropy,
  polygonSideEntropy,
  quadratEntropy
} from "../../../src/lib/inference/classical/entropies.js";
import {clarkEvans, nearestNeighbourG, survival} from "../../../src/lib/inference/classical/nearest.js";
import {nearestDistances} from "../../../src/lib/inference/classical/neighbours.js";
import {crossL, ripleyL} from "../../../src/lib/inference/classical/ripley.js";
import {globalEnvelope} from "../../../src/lib/inference/envelope.js";
import {inhomogeneousPoisson, poisson} from "../../../src/lib/inference/generators/index.js";
import {regionWindow} from "../../../src/lib/inference/generators/region.js";
import {stream} from "../../../src/lib/random.js";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {loadSamples} from "./patterns.js";
import {holed, square} from "./windows.js";

const spatstat = JSON.parse(readFileSync(new URL("../../reference/spatstat.json", import.meta.url), "utf8"));
const radiiOf = (r) => ({maxDistance: r.at(-1), steps: r.length - 1});

function expectCurve(actual, expected) {
  expect(actual.length).toBe(expected.length);
  expected.forEach((value, k) => expect(Math.abs(actual[k] - value), `step ${k}`).toBeLessThanOrEqual(1e-6 * value));
}

describe.each(Object.entries(spatstat.patterns))("%s agrees with spatstat", async (name, expected) => {
  const [{coordinates: points, types, window: region}] = await loadSamples(name);
  const window = regionWindow(region);
  const ofType = (type) =>
    pickPoints(
      points,
      range(points.length / 2).filter((i) => types.names[types.codes[i]] === type)
    );

  test("on L", () => expectCurve(ripleyL(points, window, radiiOf(expected.r)), expected.L));

  test("on G", () => expectCurve(nearestNeighbourG(survival(points, window), radiiOf(expected.near)), expected.G));

  test("on Clark-Evans", () => {
    const uncorrected = 2 * mean(nearestDistances(points)) * Math.sqrt(points.length / 2 / windowArea(window));
    expect(uncorrected).toBeCloseTo(expected.clarkEvansNaive, 6);
    expect(clarkEvans(survival(points, window))).toBeCloseTo(expected.clarkEvansUnbinned, 6);
  });

  test("on quadrat counts", () =>
    expect(quadratEntropy(points, window, [7, 7])).toBeCloseTo(expected.quadratEntropy, 9));

  if (expected.pair) {
    test("on cross-L", () =>
      expectCurve(crossL(...expected.pair.map(ofType), window, radiiOf(expected.r)), expected.crossL));
  }
});

test("the global test agrees with spatstat's mad.test, and the band with the test", () => {
  const {observed, simulated, deviation, p} = spatstat.global;
  const envelope = globalEnvelope(observed, simulated);
  expect(Math.abs(envelope.deviation)).toBeCloseTo(deviation, 9);
  expect(envelope.p).toBeCloseTo(p, 9);
  const curves = [observed, ...simulated];
  for (const [k, curve] of curves.entries()) {
    const own = globalEnvelope(curve, curves.toSpliced(k, 1), 0.2);
    expect(Math.abs(own.deviation) > own.halfWidth).toBe(own.p <= 0.2);
  }
  expect(globalEnvelope(observed, simulated.slice(0, 18)).halfWidth).toBeNull();
});

test("the share of a circle in the window is right inside, on an edge and on a corner", () => {
  const contains = windowContains(holed);
  for (const [x, y] of [
    [0.4, 0.7],
    [0, 0],
    [3, 0],
    [0, 1.5],
    [1, 1],
    [2, 1.2],
    [2.5, 2]
  ]) {
    for (const r of [0.3, 1.1, 2.3]) {
      const inside = range(0.5, 4000).filter((k) =>
        contains(x + r * Math.cos((k * Math.PI) / 2000), y + r * Math.sin((k * Math.PI) / 2000))
      );
      expect(circleShare(edgesNear(holed, x, y, r))(r)).toBeCloseTo(inside.length / 4000, 2);
    }
  }
});

test("nearest distances equal those from all pairs", () => {
  const coordinate = fc.oneof(
    fc.integer({min: 0, max: 9}),
    fc.integer({min: -1e6, max: 1e6}).map((value) => value / 7)
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), {maxLength: 150, size: "max"}), (pairs) => {
      const exact = pairs.map(([x, y], i) =>
        Math.min(...pairs.map(([u, v], j) => (i === j ? Infinity : Math.sqrt((x - u) ** 2 + (y - v) ** 2))))
      );
      expect(Array.from(nearestDistances(Float64Array.from(pairs.flat())))).toEqual(exact);
    }),
    {seed: 1, numRuns: 30}
  );
});

test("the rival entropies reach their known values", () => {
  const uniform = poisson(square, 20_000, stream(1));
  const ramp = inhomogeneousPoisson(square, 20_000, {intensity: (x) => x}, stream(1));
  expect(kozachenkoLeonenkoEntropy(nearestDistances(uniform), 1)).toBeCloseTo(0, 1);
  expect(kozachenkoLeonenkoEntropy(nearestDistances(ramp), 1)).toBeCloseTo(0.5 - Math.LN2, 1);
  expect(polygonSideEntropy(basins(uniform, {window: square}))).toBeCloseTo(1.69, 1);
  expect(polygonSideEntropy({count: 4, offsets: [0, 2, 4, 7, 10]})).toBeCloseTo(Math.LN2, 12);
});

test("a summary that does not exist is null", () => {
  const lone = Float64Array.of(0.5, 0.5);
  const radii = {maxDistance: 0.2, steps: 4};
  expect(ripleyL(lone, square, radii)).toBeNull();
  expect(crossL(lone, new Float64Array(0), square, radii)).toBeNull();
  expect(nearestNeighbourG(survival(lone, square), radii)).toBeNull();
  expect(clarkEvans(survival(lone, square))).toBeNull();
  expect(kozachenkoLeonenkoEntropy(Float64Array.of(0, 0, 1), 1)).toBeNull();
});
