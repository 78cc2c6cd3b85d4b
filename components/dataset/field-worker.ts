import type {Cloud} from "../../src/lib/cloud.js";
import {type FieldGrid, type Grid, prepareFieldGrid} from "../../src/lib/parzen/grid.js";
import {serveTasks} from "../workers/serve.js";

let held: {key: number; at: (sigma: number) => FieldGrid} | undefined;

const fieldTasks = {
  /** The fields of the cloud that `key` names, or undefined if this worker must first be sent it. */
  fields(key: number, sigma: number, source?: {cloud: Cloud; grid: Grid}): FieldGrid | undefined {
    if (source) held = {key, at: prepareFieldGrid(source.cloud, source.grid)};
    return held?.key === key ? held.at(sigma) : undefined;
  }
};

export type FieldTasks = typeof fieldTasks;

serveTasks(fieldTasks);
