import type {Cloud} from "../cloud.js";
import {handOver} from "../execution.js";
import {type FieldKey, fieldsAt} from "../parzen/fields.js";
import {prepareAllFieldsGrid} from "../parzen/grid-vectors.js";
import {type FieldGrid, fieldGrids, type Grid, prepareFieldGrid} from "../parzen/grid.js";

/** Some of the fields, laid out as in `Fields`. */
export type FieldValues = Partial<Record<FieldKey, Float32Array | Float64Array>>;

/** The fields that the fastest grid route gives. */
export const mapKeys: FieldKey[] = ["logPsi", "V", "H"];

/** The fields `keys` at each scale: exactly at a list of locations, or by the fast routes on a grid. */
function fieldValues(cloud: Cloud, where: Float64Array | Grid, sigmas: number[], keys: FieldKey[]): FieldValues[] {
  const prepare = keys.every((key) => mapKeys.includes(key)) ? prepareFieldGrid : prepareAllFieldsGrid;
  const atScale = "bounds" in where ? prepare(cloud, where) : (sigma: number) => fieldsAt(cloud, where, sigma);
  return sigmas.map((sigma) => {
    const all: FieldValues = atScale(sigma);
    return Object.fromEntries(keys.map((key) => [key, all[key]]));
  });
}

function gridStack(cloud: Cloud, grid: Grid, sigmas: number[]): FieldGrid[] {
  const stack = fieldGrids(cloud, grid, sigmas);
  return handOver(stack, stack.flatMap(Object.values));
}

/** The work on fields that runs in workers. */
export const fieldTasks = {gridStack, fieldValues};
