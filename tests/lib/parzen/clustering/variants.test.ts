import {range} from "d3-array";
import {describe, expect, test} from "vitest";
import {assign} from "../../../../src/lib/parzen/clustering/assign.js";
import {cluster} from "../../../../src/lib/parzen/clustering/cluster.js";
import {methods, variants} from "../../../../src/lib/parzen/clustering/methods.js";
import {replicaPaths} from "../../../../src/lib/parzen/clustering/paths.js";
import {adjustedRand} from "../../../../src/lib/parzen/clustering/scores.js";
import {fieldsAt} from "../../../../src/lib/parzen/fields.js";
import {sweep} from "../../../../src/lib/parzen/scale-space/sweep.js";
import {blobs, crabs, linear} from "./fixtures.js";

const centres = [
  [0, 0],
  [12, 0],
  [4, 13]
];
const groups = blobs(1, 150, centres);

describe.each(methods)("%s", (method) => {
  test.each(variants)("%s finds three separate groups, and labels new points by them", (variant) => {
    const result = cluster(groups, {sigma: 2, method, variant});
    expect(
      adjustedRand(
        result.labels,
        range(150).map((i) => i % 3)
      )
    ).toBe(1);
    expect(assign(groups, result, Float64Array.from(centres.flat()))).toEqual(result.labels.subarray(0, 3));
  });

  test("hierarchical clusters nest, and a level of the sweep is that σ's clustering", async () => {
    const {scales} = await sweep(crabs, {method, variant: "hierarchical"});
    scales.slice(1).forEach(({labels}, k) => {
      const pairs = new Set(Array.from(labels, (label, row) => `${scales[k].labels[row]} ${label}`));
      expect(pairs.size).toBe(scales[k].clusters);
    });
    expect(cluster(crabs, {sigma: scales[11].sigma, method, variant: "hierarchical"})).toEqual(scales[11]);
  });

  test("a path starts at its point, never descends, and ends at the point's mode", () => {
    const {labels, modes} = cluster(crabs, {sigma: 0.4, method});
    replicaPaths(crabs, crabs.coordinates.subarray(0, 20), {sigma: 0.4, method}).forEach((path, row) => {
      const {logPsi, V, H} = fieldsAt(crabs, path, 0.4);
      const heights = {density: logPsi, shape: V.map((value) => -value), weight: H}[method];
      expect(heights.every((height, i) => i === 0 || height > heights[i - 1] - 1e-9)).toBe(true);
      expect(path[0]).toBeCloseTo(crabs.coordinates[2 * row], 12);
      expect(path.at(-1)).toBeCloseTo(modes[2 * labels[row] + 1], 4);
    });
  });
});

test("blurring moves the data: two points too far apart to share a mode of ψ meet halfway", () => {
  const options = {sigma: 1, method: "density"};
  const blurred = cluster(linear([0, 2.5]), {...options, variant: "blurring"});
  expect([cluster(linear([0, 2.5]), options).clusters, blurred.clusters]).toEqual([2, 1]);
  expect(blurred.modes[0]).toBeCloseTo(1.25, 9);
});

test("blurring by weight settles when light replicas lie beside heavy ones", () => {
  expect(cluster(crabs, {sigma: 0.1166, method: "weight", variant: "blurring"}).clusters).toBeLessThan(50);
});

test("the data's own points keep their labels when given as new ones, and very far points get one too", () => {
  const result = cluster(crabs, {sigma: 0.49});
  expect(assign(crabs, result, crabs.coordinates)).toEqual(result.labels);
  const line = linear([0, 0.1, 5]);
  expect([...assign(line, cluster(line, {sigma: 1}), Float64Array.of(-1e9, 1e9))]).toEqual([0, 1]);
});

test("a new point that rests where no data point does has no label", () => {
  const line = linear([0, 0.1, 50]);
  expect([...assign(line, cluster(line, {sigma: 1, method: "weight"}), Float64Array.of(25.1))]).toEqual([-1]);
});
