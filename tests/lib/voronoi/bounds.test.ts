import {expect, test} from "vitest";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {basinBounds, entropyBounds} from "../../../src/lib/voronoi/bounds.js";
import {shannonEntropy} from "../../../src/lib/voronoi/entropy.js";
import {expectClose, lattice, uniform} from "./fixtures.js";

test("the bounds are the plain formulas where those do not underflow", () => {
  const F = (x) => -x * Math.log(x);
  const c = 6 * (0.5 / 4) ** 4;
  const bounds = entropyBounds(4, 4, 0.5);
  expectClose(10 ** bounds.log10PaperBound, 4 * Math.min(F(c), F(1 - 3 * c)), 1e-12);
  expectClose(bounds.heuristic, shannonEntropy([1 / 0.5, 3 / 3.5, 3 / 3.5, 3 / 3.5]), 1e-12);
  expectClose(bounds.packingBound, Math.log(2), 1e-12);
});

test("the paper's bound is held as a logarithm", () => {
  // By Stirling's formula, (N − 1)! = √(2π/N) (N/e)ᴺ, and the bound is N(N − 1)c.
  const expected = Math.log10(500 * 499 * Math.sqrt((2 * Math.PI) / 500)) + 500 * Math.log10(0.1 / Math.E);
  expect(entropyBounds(500, 500, 0.1).log10PaperBound).toBeCloseTo(expected, 3);
});

test("on a square lattice our bounds fall short by the discs' cover", () => {
  const bounds = basinBounds(basins(lattice(10), {window: [0, 0, 10, 10]}));
  expect(bounds.leastDistance).toBe(1);
  for (const key of ["densityBound", "packingBound"]) expectClose(bounds[key], Math.log((100 * Math.PI) / 4), 1e-12);
});

test.each(["clip", "finite"])("the proved bounds hold, in order, under %s", (boundary) => {
  for (let seed = 0; seed < 30; seed++) {
    const points = seed % 2 ? uniform(20 + seed, seed) : lattice(6, seed / 70);
    const bounds = basinBounds(basins(points, {window: "box", boundary}));
    expect(bounds.denseBasinEntropy).toBeGreaterThan(Math.max(bounds.densityBound, 10 ** bounds.log10PaperBound));
    expect(bounds.densityBound).toBeGreaterThan(bounds.packingBound - 1e-12);
  }
  expect(basinBounds(basins(uniform(1), {window: [0, 0, 1, 1], boundary}))).toBeNull();
});
