import {mean, min, range} from "d3-array";
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {windowArea, windowContains} from "../../../src/lib/geometry/window.js";
import {nearestDistances} from "../../../src/lib/inference/classical/neighbours.js";
import {crossL, ripleyL} from "../../../src/lib/inference/classical/ripley.js";
import * as make from "../../../src/lib/inference/generators/index.js";
import {stream} from "../../../src/lib/random.js";
import {countPoints, fragments, holed, sliver, square} from "./windows.js";

const generators = {
  poisson: (window, n, _, random) => make.poisson(window, n, random),
  ssi: (window, n, spacing, random) => make.ssi(window, n, {distance: spacing / 2}, random),
  thomas: (window, n, sigma, random) => make.thomas(window, n, {clusterSize: 5, sigma}, random),
  matern: (window, n, radius, random) => make.matern(window, n, {clusterSize: 5, radius}, random),
  inhomogeneous: (window, n, _, random) =>
    make.inhomogeneousPoisson(window, n, {intensity: (x) => Math.cos(x) ** 2}, random),
  attraction: (window, n, distance, random) =>
    make.attraction(window, [n, n], {strength: 0.8, distance}, random).second,
  segregation: (window, n, spacing, random) =>
    make.segregation(window, [n, n], {strength: 1, distance: spacing / 2}, random).second
};

describe.each(Object.entries({square, holed, sliver, fragments}))("in the window %s", (_, window) => {
  const contains = windowContains(window);

  test.each(Object.entries(generators))("%s gives n points inside, the same for one seed", (_, generate) => {
    fc.assert(
      fc.property(fc.integer({min: 1, max: 300}), fc.integer(), (n, seed) => {
        const spacing = Math.sqrt(windowArea(window) / n);
        const points = generate(window, n, spacing, stream(seed));
        expect([points.length, countPoints(points, contains)]).toEqual([2 * n, n]);
        expect(generate(window, n, spacing, stream(seed))).toEqual(points);
      }),
      {seed: 1, numRuns: 3}
    );
  });
});

test("Poisson points fall in each piece in proportion to its area", () => {
  const points = make.poisson(fragments, 30_000, stream(1));
  expect(countPoints(points, (x) => Math.floor(x / 10) % 2 === 1) / 30_000).toBeCloseTo(2 / 3, 2);
  expect(countPoints(make.poisson(holed, 30_000, stream(2)), (x, y) => x + y < 1) / 30_000).toBeCloseTo(1 / 16, 2);
});

test("an inhomogeneous pattern follows its intensity, and a wrong bound is refused", () => {
  const points = make.inhomogeneousPoisson(square, 30_000, {intensity: (x) => 4 * x, maximum: 4}, stream(1));
  expect(countPoints(points, (x) => x < 0.5) / 30_000).toBeCloseTo(1 / 4, 2);
  expect(() => make.inhomogeneousPoisson(square, 99, {intensity: (x) => 4 * x}, stream(1))).toThrow(/maximum, 1/);
  expect(() => make.inhomogeneousPoisson(square, 99, {intensity: () => 0}, stream(1))).toThrow(/far below/);
});

test("SSI keeps its distance, up to a dense packing", () => {
  for (const cover of [0.1, 0.52]) {
    const distance = make.hardCoreFor(cover, 2000, windowArea(holed));
    const least = min(nearestDistances(make.ssi(holed, 2000, {distance}, stream(1))));
    expect(least).toBeGreaterThanOrEqual(distance);
    expect(least).toBeLessThan(1.01 * distance);
  }
});

test("SSI packs a sliver that is thinner than its discs", () => {
  expect(min(nearestDistances(make.ssi(sliver, 80, {distance: 1}, stream(1))))).toBeGreaterThanOrEqual(1);
});

test.each([
  [0.7, 0],
  [0.56, 1e6]
])("SSI with a cover of %d fails within %d random numbers and says why", (cover, allowed) => {
  const random = stream(1);
  let used = 0;
  const distance = make.hardCoreFor(cover, 2000, 1);
  expect(() => make.ssi(square, 2000, {distance}, () => (used++, random()))).toThrow(/would cover \d+% .* jams/);
  expect(used).toBeLessThanOrEqual(allowed);
});

test("cluster processes have their theoretical K, and no thinning at the edge", () => {
  const [n, clusterSize, r] = [20_000, 8, 0.008];
  const excess = (points) => Math.PI * (ripleyL(points, square, {maxDistance: r, steps: 1})[1] ** 2 - r * r) * n;
  const thomas = make.thomas(square, n, {clusterSize, sigma: r / 2}, stream(1));
  expect(excess(thomas) / (clusterSize * (1 - Math.exp(-1)))).toBeCloseTo(1, 1);
  expect(excess(make.matern(square, n, {clusterSize, radius: r / 2}, stream(1))) / clusterSize).toBeCloseTo(1, 1);
  const inStrip = range(40).map((k) =>
    countPoints(make.thomas(square, 500, {clusterSize, sigma: 0.1}, stream(k)), (x) => x < 0.05)
  );
  expect(mean(inStrip) / 25).toBeGreaterThan(0.85);
});

test("lattices have their spacing and about the count asked for", () => {
  const grid = make.lattice(square, 400, {}, stream(1));
  expect(grid.length).toBe(800);
  for (const distance of nearestDistances(grid)) expect(distance).toBeCloseTo(0.05, 12);
  const hexagonal = make.lattice(holed, 8000, {shape: "hexagonal"}, stream(1));
  expect(hexagonal.length / 16_000).toBeCloseTo(1, 1);
  expect(min(nearestDistances(hexagonal))).toBeCloseTo(Math.sqrt(2e-3 / Math.sqrt(3)), 12);
  const jittered = make.lattice(fragments, 20_000, {jitter: 0.5}, stream(1));
  expect(countPoints(jittered, windowContains(fragments))).toBe(jittered.length / 2);
  expect(jittered.length / 40_000).toBeCloseTo(1, 1);
});

test("two types attract or keep apart", () => {
  const radii = {maxDistance: 0.02, steps: 1};
  const near = make.attraction(square, [300, 300], {strength: 1, distance: 0.01}, stream(1));
  const apart = make.segregation(square, [300, 300], {strength: 1, distance: 0.02}, stream(1));
  expect(crossL(near.first, near.second, square, radii)[1]).toBeGreaterThan(0.03);
  expect(crossL(apart.first, apart.second, square, radii)[1]).toBe(0);
});

test("bad parameters are named", () => {
  expect(() => make.poisson(square, 1.5, stream(1))).toThrow(/whole number/);
  expect(() => make.poisson(square, 1e10, stream(1))).toThrow(/whole number/);
  expect(() => make.ssi(square, 5, {distance: NaN}, stream(1))).toThrow(/hard-core distance/);
  expect(() => make.thomas(square, 5, {clusterSize: 3, sigma: -1}, stream(1))).toThrow(/σ/);
  expect(() => make.attraction(square, [5, 5], {strength: 2, distance: 1}, stream(1))).toThrow(/strength/);
});
