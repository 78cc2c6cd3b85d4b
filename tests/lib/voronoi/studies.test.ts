import {expect, test} from "vitest";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {brownianBasins, compareBrownian, tally} from "../../../src/lib/voronoi/studies/brownian.js";
import {measureAgainstDensity} from "../../../src/lib/voronoi/studies/density.js";
import {hardCoreStudy, summariseBounds} from "../../../src/lib/voronoi/studies/hard-core.js";
import {differentialEntropy, gradedMesh, hump, onMesh} from "../../../src/lib/voronoi/studies/meshes.js";
import {morph, morphEntropies, unitSquare} from "../../../src/lib/voronoi/studies/patterns.js";

test.each([-3, 0, 2])("on a mesh of grading %d, the Riemann sum and the entropy reach their limits", (slope) => {
  const {density, edges} = gradedMesh(slope);
  const {masses, riemannSum, entropy} = onMesh(hump, edges(2000));
  expect(masses.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  expect(riemannSum).toBeCloseTo(differentialEntropy(hump), 4);
  expect(entropy - Math.log(2000)).toBeCloseTo(differentialEntropy(hump, density), 4);
});

test("the differential entropy of the density 2x is 1/2 − log 2", () => {
  expect(differentialEntropy((x) => 2 * x)).toBeCloseTo(0.5 - Math.log(2), 6);
});

test("the morph runs from a lattice through uniform points to clusters, all in the square", () => {
  const [lattice, random, clusters] = morphEntropies(40, 1).filter(({disorder}) => Number.isInteger(disorder));
  expect(lattice.dense).toBeCloseTo(0, 10);
  expect(random.uniform).toBeCloseTo(-0.134, 1);
  expect(clusters.dense).toBeLessThan(random.dense - 0.1);
  for (const disorder of [-0.5, 0, 1]) expect(basins(morph(8, disorder, 2), {window: unitSquare}).count).toBe(64);
});

test("the hard-core study keeps its distances, and no proved bound fails", () => {
  const runs = hardCoreStudy(1);
  expect(runs.every(({leastDistance, points, hardCore}) => leastDistance * Math.sqrt(points) >= hardCore)).toBe(true);
  const all = runs.length / 2;
  expect(summariseBounds(runs, "clip")).toMatchObject({patterns: all, paperBoundHolds: all, densityBoundHolds: all});
});

test("μ runs against the density", () => {
  expect(measureAgainstDensity(1000, 3).correlation).toBeLessThan(-0.7);
});

test("a sequence that sweeps to and fro has the memory of its direction", () => {
  let t = 0;
  const {memory, returnShare} = tally(() => [0, 1, 2, 1][t++ % 4], 3, 40_001);
  expect(memory).toBeCloseTo(Math.LN2 / 2, 6);
  expect(returnShare).toBeCloseTo(0.5, 6);
});

test("Brownian motion fills basins by area, crosses ridges by length and has a memory", () => {
  const {occupancyMiss, transitionMiss, memory} = compareBrownian(brownianBasins(), 0.12, 600_000, 2);
  expect(occupancyMiss.area).toBeLessThan(0.06);
  expect(transitionMiss.length).toBeLessThan(0.05);
  expect(memory.brownian).toBeGreaterThan(0.3);
  expect(memory.chain).toBeLessThan(0.01);
});
