import fc from "fast-check";
import {shuffler} from "d3-array";
import {describe, expect, test} from "vitest";
import {pickPoints} from "../../../src/lib/cloud.js";
import {stream} from "../../../src/lib/random.js";
import {sizeFree, statisticKeys} from "../../../src/lib/voronoi/keys.js";
import {voronoiStatistics} from "../../../src/lib/voronoi/statistics.js";
import {box, expectClose, lattice, moved, pattern, polygon, rotation, uniform} from "./fixtures.js";

const frame = polygon(box(0, 0, 100, 100), box(20, 30, 50, 45));
const movedWindow = (window, move) =>
  window.type ? polygon(...window.coordinates.map((ring) => ring.map(move))) : window;

function expectSame(result, expected, tolerance) {
  for (const key of [...statisticKeys, "basins", "components"]) {
    if (expected[key] == null) expect(result[key], key).toBe(expected[key]);
    else expectClose(result[key], expected[key], tolerance, key);
  }
}

/** Scattered points, or whole numbers with all their ties, and every kind of window and rule. */
const cases = fc
  .record({
    n: fc.integer({min: 1, max: 400}),
    seed: fc.nat(),
    whole: fc.boolean(),
    window: fc.constantFrom("hull", "box", "tissue", frame),
    boundary: fc.constantFrom("clip", "clip", "finite")
  })
  .map(({n, seed, whole, ...options}) => {
    const [points, second] = [seed, seed + 1].map((s) =>
      uniform(n, s).map((v) => (whole ? 5 * Math.round(20 * v) : 100 * v))
    );
    return {points, options: {...options, second}};
  });

describe("dimensionless results", () => {
  const check = (predicate) => fc.assert(fc.property(cases, predicate), {seed: 1, numRuns: 50});

  test("do not depend on the order of the rows, to the last bit, and leave the input alone", () => {
    check(({points, options}) => {
      const before = structuredClone({points, options});
      const order = shuffler(stream(1))(Array.from({length: points.length / 2}, (_, i) => i));
      const shuffled = voronoiStatistics(pickPoints(points, order), {
        ...options,
        second: pickPoints(options.second, order)
      });
      expect(shuffled).toEqual(voronoiStatistics(points, options));
      expect({points, options}).toEqual(before);
    });
  });

  test.each([
    ["scaling by 10⁻⁶", (v) => v * 1e-6],
    ["scaling by 10⁶", (v) => v * 1e6],
    ["a shift of 5·10⁶", (v) => v + 5e6]
  ])("survive %s", (_, change) => {
    check(({points, options}) => {
      const window = movedWindow(options.window, (position) => position.map(change));
      const result = voronoiStatistics(points.map(change), {...options, window, second: options.second.map(change)});
      expectSame(result, voronoiStatistics(points, options), options.boundary === "finite" ? 1e-4 : 1e-6);
    });
  });

  test("survive duplicates", () => {
    check(({points, options}) => {
      expectSame(
        voronoiStatistics(Float64Array.of(...points, ...points.slice(0, 20)), options),
        voronoiStatistics(points, options),
        1e-6
      );
    });
  });

  test("of a lattice survive rotation", () => {
    const window = polygon(box(0, 0, 16, 16));
    const turned = voronoiStatistics(moved(lattice(16), rotation(0.7)), {window: movedWindow(window, rotation(0.7))});
    expectSame(turned, voronoiStatistics(lattice(16), {window}), 1e-6);
    expect(turned.spectralGap).toBe(0);
    expect(sizeFree("denseBasinEntropy", turned)).toBeCloseTo(0, 12);
    expect(sizeFree("denseBasinLogicalEntropy", turned)).toBeCloseTo(0, 10);
  });
});

test.each([
  ["no points", [], {}, /no points/],
  ["one point and no window", [1, 1, 1, 1], {}, /only one position/],
  ["one point in a window", [1, 1], {window: frame}, /only one basin/],
  ["a line and no window", [0, 0, 1, 1, 2, 2], {window: "tissue"}, /one line/],
  ["no finite cell", [0, 0, 1, 0, 1, 1, 0, 1], {boundary: "finite"}, /No cell is finite/],
  ["a window elsewhere", [-1, -1], {window: frame}, /same unit/]
])("with %s, what does not exist is null with a reason", (_, points, options, reason) => {
  const result = voronoiStatistics(Float64Array.from(points), {...options, second: uniform(3)});
  expect(result.reasons.entropyRate).toMatch(reason);
  for (const key of statisticKeys) expect(result[key] === null, key).toBe(key in result.reasons);
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test("a window in pieces has gaps of 0, and the gap of its largest piece", () => {
  const {points, window} = pattern("islands");
  const result = voronoiStatistics(points, {window});
  const alone = voronoiStatistics(points, {window: [0, 0, 4, 12]});
  expect(result).toMatchObject({components: 2, spectralGap: 0, relaxationGap: 0, largestComponent: alone.basins});
  expectClose(result.largestComponentGap, alone.spectralGap, 1e-6);
});

test("a basin with no ridge is counted, and takes no part", () => {
  const window = {type: "MultiPolygon", coordinates: [[box(0, 0, 1, 1)], [box(9, 9, 10, 10)]]};
  const second = Float64Array.of(...uniform(9, 2), 9.1, 9.1, 5, 5);
  const result = voronoiStatistics(Float64Array.of(...uniform(50), 9.5, 9.5), {window, second});
  const alone = voronoiStatistics(uniform(50), {window: [0, 0, 1, 1], second});
  expect(result).toMatchObject({basins: 51, isolated: 1, components: 1, secondOutside: 2});
  for (const key of ["entropyRate", "spectralGap", "concordance", "invertedConcordance"])
    expectClose(result[key], alone[key], 1e-9);
});

test("a negative self area is refused", () => {
  expect(() => voronoiStatistics(uniform(5), {selfArea: -1})).toThrow(/from 0 up, not -1/);
});
