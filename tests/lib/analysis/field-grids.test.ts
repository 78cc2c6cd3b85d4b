import {expect, test} from "vitest";
import {withSourceThreads} from "../../../scripts/source-threads.js";
import {analyseGrids} from "../../../src/lib/analysis/field-grids.js";
import {fieldTasks} from "../../../src/lib/analysis/field-tasks.js";
import {inlineRunner} from "../../../src/lib/execution.js";
import {thomas} from "../../../src/lib/inference/generators/index.js";
import {fieldGrids, gridAround} from "../../../src/lib/parzen/grid.js";
import {logScales} from "../../../src/lib/parzen/scales.js";
import {stream} from "../../../src/lib/random.js";

// Tight clusters with voids between them take every route.
const cloud = {coordinates: thomas([0, 0, 1, 1], 20_000, {clusterSize: 4000, sigma: 0.01}, stream(1)), dimension: 2};
const grid = gridAround(cloud, 128);
const sigmas = logScales(0.002, 0.2, 7);
const bytes = (stack) => Buffer.concat(stack.flatMap(Object.values).map(({buffer}) => Buffer.from(buffer)));
const expected = bytes(fieldGrids(cloud, grid, sigmas));

test.each([1, 3, 16])("dealing the scales to %i workers changes no bit", async (size) => {
  const stack = await analyseGrids(cloud, grid, sigmas, {runner: {...inlineRunner(fieldTasks), size}});
  expect(bytes(stack).equals(expected)).toBe(true);
});

test("grids that are moved out of real threads arrive whole", async () => {
  const module = new URL("../../../src/lib/analysis/field-tasks.ts", import.meta.url);
  const stack = await withSourceThreads(module, "fieldTasks", (runner) => analyseGrids(cloud, grid, sigmas, {runner}));
  expect(bytes(stack).equals(expected)).toBe(true);
});
