import {range, shuffler} from "d3-array";
import fc from "fast-check";
import {expect, test} from "vitest";
import {pickPoints} from "../../../../src/lib/cloud.js";
import {cluster} from "../../../../src/lib/parzen/clustering/cluster.js";
import {methods, variants} from "../../../../src/lib/parzen/clustering/methods.js";
import {adjustedRand} from "../../../../src/lib/parzen/clustering/scores.js";
import {stream} from "../../../../src/lib/random.js";
import {randomCloud} from "../clouds.js";

const cases = fc
  .record({
    seed: fc.nat(),
    n: fc.integer({min: 1, max: 160}),
    dimension: fc.integer({min: 1, max: 4}),
    weighted: fc.boolean(),
    sigma: fc.integer({min: 5, max: 40}).map((hundredths) => hundredths / 100),
    method: fc.constantFrom(...methods),
    variant: fc.constantFrom(...variants)
  })
  .map(({seed, n, dimension, weighted, sigma, method, variant}) => ({
    cloud: randomCloud(seed, n, dimension, weighted),
    n,
    options: {sigma, method, variant, ladder: [sigma / 2]}
  }));

const check = (property) => fc.assert(fc.property(cases, property), {seed: 1, numRuns: 30});

test("shuffling the rows changes neither labels nor modes, and the input is never changed", () => {
  check(({cloud, n, options}) => {
    const copy = structuredClone(cloud);
    const result = cluster(cloud, options);
    expect(cloud).toEqual(copy);
    const order = shuffler(stream(n))(range(n));
    const {coordinates, dimension, weights} = cloud;
    const mixed = {
      coordinates: pickPoints(coordinates, order, dimension),
      dimension,
      weights: weights && pickPoints(weights, order, 1)
    };
    const shuffled = cluster(mixed, options);
    expect([...shuffled.labels]).toEqual(order.map((row) => result.labels[row]));
    expect(shuffled.modes).toEqual(result.modes);
  });
});

test.each([
  [1e-6, 0],
  [1e6, 0],
  [1, 5e6]
])("labels survive scaling by %d and a shift of %d", (scale, shift) => {
  check(({cloud, options}) => {
    const moved = {...cloud, coordinates: cloud.coordinates.map((value) => value * scale + shift)};
    const scaled = {...options, sigma: options.sigma * scale, ladder: [options.ladder[0] * scale]};
    expect(cluster(moved, scaled).labels).toEqual(cluster(cloud, options).labels);
  });
});

test("a weight of k is k repeated rows, whatever the unit of weight", () => {
  check(({cloud: {coordinates, dimension}, n, options}) => {
    const rows = range(n).concat(range(0, n, 3), range(0, n, 3));
    const weights = Float64Array.from(range(n), (row) => (row % 3 ? 1 : 3) * 1e-200);
    const repeated = cluster({coordinates: pickPoints(coordinates, rows, dimension), dimension}, options);
    const weighted = cluster({coordinates, dimension, weights}, options);
    expect(adjustedRand(repeated.labels.subarray(0, n), weighted.labels)).toBe(1);
  });
});

test("sizes count the labels, and every cluster has a member and a finite mode", () => {
  check(({cloud, options}) => {
    const {clusters, labels, sizes, modes} = cluster(cloud, options);
    expect([...sizes]).toEqual(range(clusters).map((k) => labels.filter((label) => label === k).length));
    expect(Math.min(...sizes)).toBeGreaterThan(0);
    expect(modes.filter(Number.isFinite)).toHaveLength(clusters * cloud.dimension);
  });
});
