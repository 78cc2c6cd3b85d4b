import {expect, test} from "vitest";
import {pack, unpack} from "../../../components/dataset/archive.js";
import {datasetTasks} from "../../../src/lib/analysis/dataset-tasks.js";
import {completeResult} from "../../../src/lib/analysis/dataset-complete.js";
import {emptyResult} from "../../../src/lib/analysis/dataset.js";
import {inlineRunner} from "../../../src/lib/execution.js";
import {stream} from "../../../src/lib/random.js";
import {voronoiStatistics} from "../../../src/lib/voronoi/statistics.js";

function sample(n, dimension = 2) {
  const coordinates = Float64Array.from({length: n * dimension}, stream(1, "dataset"));
  return {id: "007", coordinates, dimension, rows: Uint32Array.from({length: n}, (_, i) => i), window: "hull"};
}

const analyse = (points, options) => completeResult(emptyResult(points, options), {runner: inlineRunner(datasetTasks)});

test("a planar result agrees with the library, and survives being stored", async () => {
  const points = sample(60);
  const result = await analyse(points, {window: [0, 0, 1, 1], selfArea: 0.01, sigma: 0.123});
  expect(result.statistics).toMatchObject(
    voronoiStatistics(points.coordinates, {window: [0, 0, 1, 1], selfArea: 0.01})
  );
  const {areas, mu, localEntropy} = result.tiling;
  expect(areas.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
  expect(mu.reduce((sum, share, i) => sum + share * localEntropy[i], 0)).toBeCloseTo(result.statistics.entropyRate, 12);
  expect(result.sweeps.shape.scales.map(({sigma}) => sigma)).toContain(0.123);
  expect(unpack(pack([{}, result]), 1)).toEqual(result);
});

test("the finite rule's dropped sites are kept for drawing", async () => {
  const {tiling, statistics} = await analyse(sample(60), {boundary: "finite"});
  expect(statistics.unbounded).toBeGreaterThan(2);
  expect(tiling.dropped).toHaveLength(2 * statistics.unbounded);
});

test.each([1, 4])("%i dimensions get a plane to draw in and no basins", async (dimension) => {
  const {tiling, statistics, space, sweeps} = await analyse(sample(30, dimension));
  expect([tiling, statistics]).toEqual([undefined, undefined]);
  expect(space.plane).toHaveLength(60);
  expect(sweeps.shape.scales[0].modes.length % dimension).toBe(0);
});

test("one point gives reasons, and one cluster", async () => {
  const {statistics, sweeps} = await analyse(sample(1));
  expect(statistics.denseBasinEntropy).toBeNull();
  expect(statistics.reasons.denseBasinEntropy).toMatch(/one position/);
  expect(sweeps.shape.scales[0].clusters).toBe(1);
});
