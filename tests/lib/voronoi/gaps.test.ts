import fc from "fast-check";
import {EigenvalueDecomposition, Matrix} from "ml-matrix";
import {expect, test} from "vitest";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {chain} from "../../../src/lib/voronoi/chain.js";
import {gaps, slowEigenvector} from "../../../src/lib/voronoi/gaps.js";
import {alternatingForm, alternationBound} from "../../../src/lib/voronoi/spectrum/alternation.js";
import {lanczosGaps} from "../../../src/lib/voronoi/spectrum/lanczos.js";
import {leastEigenpair} from "../../../src/lib/voronoi/spectrum/lobpcg.js";
import {box, expectClose, lattice, moved, placed, polygon, uniform} from "./fixtures.js";

const chainOf = (points, window, selfArea = 0) => chain(basins(points, {window}), {selfArea});

/** The distances of the second eigenvalue from 1 and of the least from −1, from the whole dense spectrum. */
function denseEnds({count, offsets, neighbours, weights, z, selfArea}) {
  const matrix = Matrix.diag([...z].map((mass) => selfArea / mass));
  for (let i = 0; i < count; i++) {
    for (let k = offsets[i]; k < offsets[i + 1]; k++) {
      matrix.set(i, neighbours[k], weights[k] / Math.sqrt(z[i] * z[neighbours[k]]));
    }
  }
  const values = new EigenvalueDecomposition(matrix, {assumeSymmetric: true}).realEigenvalues;
  return {slow: 1 - values.at(-2), fast: 1 + values[0]};
}

test("every route agrees with the dense spectrum, and the bound is a bound", () => {
  const scattered = fc.tuple(fc.integer({min: 2, max: 60}), fc.nat(), fc.integer({min: 1, max: 4}));
  const patterns = fc.oneof(
    scattered.map(([n, seed, power]) => uniform(n, seed).map((v) => v ** power)),
    fc.tuple(fc.integer({min: 2, max: 7}), fc.integer({min: 1, max: 5})).map(([side, digits]) => {
      return lattice(side, 10 ** -digits).map((v) => v / side);
    })
  );
  const property = fc.property(patterns, fc.constantFrom(0, 0, 1e-3, 1), (points, selfArea) => {
    const markov = chainOf(points, [0, 0, 1, 1], selfArea);
    const {slow, fast} = denseEnds(markov);
    // The dense eigenvalues are good only to about 10⁻¹⁵, absolutely.
    fc.pre(slow > 1e-8 && (fast > 1e-8 || fast < 1e-14));
    expectClose(gaps(markov).relaxationGap, slow, 1e-6);
    expectClose(gaps(markov).spectralGap, Math.min(slow, fast), 1e-6);
    expectClose(leastEigenpair(markov, markov.z).value, slow, 1e-6);
    if (fast > 1e-9) expectClose(leastEigenpair(alternatingForm(markov), markov.z).value, fast, 1e-5);
    for (const target of [1e-6, 1e-2, 1]) expect(alternationBound(markov, target)).toBeLessThan(fast + 1e-12);
  });
  fc.assert(property, {seed: 1, numRuns: 150});
});

const defects = Float64Array.of(...lattice(50), 3.3, 7.1, 40.2, 9.9);
const holes = Array.from({length: 9}, (_, k) => box(k % 3, Math.floor(k / 3), (k % 3) + 0.9, Math.floor(k / 3) + 0.9));

test.each([
  ["uniform", uniform(4000), [0, 0, 1, 1]],
  ["crowded into a corner", uniform(3000).map((v) => v ** 3), "hull"],
  ["heavy-tailed", uniform(3000).map((v) => Math.tan(Math.PI * (v - 0.5))), "hull"],
  ["a jittered lattice", lattice(50, 1e-4), [0, 0, 50, 50]],
  ["a lattice with two defects", defects, [0, 0, 50, 50]],
  ["in a window with holes", uniform(8000).map((v) => 3.5 * v - 0.3), polygon(box(-0.3, -0.3, 3.2, 3.2), ...holes)],
  ["with a far outlier", Float64Array.of(...uniform(2000), 1e4, 3e3), "hull"]
])("multigrid agrees with Lanczos on points %s", (_, points, window) => {
  const markov = chainOf(points, window);
  const [found, expected] = [gaps(markov), lanczosGaps(markov)];
  expectClose(found.relaxationGap, expected.relaxationGap, 1e-6);
  expectClose(found.spectralGap, expected.spectralGap, 1e-6);
});

test("a long path has the gap 1 − cos(π/(n − 1))", () => {
  const n = 50_000;
  const {relaxationGap, spectralGap} = gaps(
    chainOf(
      placed(n, (i) => [i, 0]),
      [-1, -1, n, 1]
    )
  );
  expectClose(relaxationGap, 2 * Math.sin(Math.PI / (2 * (n - 1))) ** 2, 1e-6);
  expect(spectralGap).toBe(0);
});

/** Square rooms of lattice points in a row, each with a neck of the given width down to one long corridor. */
function rooms(side, necks) {
  const pitch = side + 2;
  const points = necks.flatMap((_, k) => [...moved(lattice(side), ([x, y]) => [x + k * pitch, y])]);
  const pieces = necks.flatMap((neck, k) => [
    [box(k * pitch, 0, k * pitch + side, side)],
    [box(k * pitch + 0.25, -0.1, k * pitch + 0.25 + neck, 0)]
  ]);
  const corridor = placed(necks.length * pitch, (i) => [i + 0.5, -0.6]);
  const coordinates = [...pieces, [box(0, -30, necks.length * pitch, -0.1)]];
  return basins(Float64Array.of(...points, ...corridor), {window: {type: "MultiPolygon", coordinates}});
}

test.each([1e-2, 1e-3, 1e-4])("six slow modes within %d of each other are told apart", (spread) => {
  const markov = chain(
    rooms(
      6,
      [0, 3, 1, 5, 2, 4, 6].map((k) => 1e-3 * (1 + k * spread))
    )
  );
  expectClose(gaps(markov).relaxationGap, denseEnds(markov).slow, 1e-5);
});

test.each([3, 40])("a neck of 2⁻³⁰ out of a room of side %d gives the two-state gap", (side) => {
  const tiling = rooms(side, [2 ** -30]);
  const markov = chain(tiling);
  const inRoom = (i) => tiling.sites[2 * i + 1] > 0;
  const mass = (room) => markov.z.reduce((total, z, i) => total + (inRoom(i) === room ? z : 0), 0);
  const expected = ((2 ** -30 * 1.1) / 4) * (1 / mass(true) + 1 / mass(false));
  expect(gaps(markov).relaxationGap / expected).toBeCloseTo(1, 5);
  const {vector} = slowEigenvector(markov);
  expect(new Set([...vector].map((value, i) => value > 0 === inRoom(i))).size).toBe(1);
});

test("the slow eigenvector is one, with mean 0 and variance 1", () => {
  const markov = chainOf(uniform(1500), [0, 0, 1, 1], 1e-4);
  const {offsets, neighbours, weights, z, mu, selfArea} = markov;
  const {vector, relaxationGap} = slowEigenvector(markov);
  const moment = (power) => mu.reduce((total, share, i) => total + share * vector[i] ** power, 0);
  expect(moment(1)).toBeCloseTo(0, 9);
  expect(moment(2)).toBeCloseTo(1, 9);
  vector.forEach((value, i) => {
    let image = selfArea * value;
    for (let k = offsets[i]; k < offsets[i + 1]; k++) image += weights[k] * vector[neighbours[k]];
    expect(image / z[i]).toBeCloseTo((1 - relaxationGap) * value, 5);
  });
});

test("an iteration that runs out of steps says so", () => {
  const markov = chainOf(uniform(3000), [0, 0, 1, 1]);
  expect(() => leastEigenpair(markov, markov.z, {maxSteps: 3})).toThrow(
    expect.objectContaining({name: "ConvergenceError"})
  );
});
