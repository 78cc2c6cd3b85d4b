import type {Sweeper} from "../../src/lib/analysis/dataset.js";
import type {Cloud} from "../../src/lib/cloud.js";
import type {FieldGrid, Grid} from "../../src/lib/parzen/grid.js";
import {hearProgress} from "../workers/jobs.js";
import {workerPool} from "../workers/pool.js";
import type {FieldTasks} from "./field-worker.js";
import type {ViewTasks} from "./worker.js";

export const runner = workerPool<ViewTasks>(import.meta.resolve("./worker.js"));

export const sweepInWorkers: Sweeper = (cloud, options, {signal, onProgress}) =>
  hearProgress(onProgress, (channel) => runner.run("wholeSweep", [channel, cloud, options], signal));

// The slider has a worker to itself, which keeps the prepared cloud and never waits behind a long job.
const fieldRunner = workerPool<FieldTasks>(import.meta.resolve("./field-worker.js"), 1);
let clouds = 0;

/** The fields of a planar cloud at any σ, from a worker. */
export function fieldsInWorker(cloud: Cloud, grid: Grid, signal?: AbortSignal): (sigma: number) => Promise<FieldGrid> {
  const key = ++clouds;
  return async (sigma) =>
    (await fieldRunner.run("fields", [key, sigma], signal)) ??
    (await fieldRunner.run("fields", [key, sigma, {cloud, grid}], signal))!;
}
