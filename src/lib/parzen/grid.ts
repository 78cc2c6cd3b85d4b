import type {Cloud} from "../cloud.js";
import {fieldsAt} from "./fields.js";
import {type Grid, checkGrid, checkPlanar, gridNodes} from "./grid-layout.js";

export {type Grid, gridAround, gridAxes, gridNodes, gridOver} from "./grid-layout.js";

/** log ψ, V and H at a grid's nodes, row by row. */
export interface FieldGrid {
  logPsi: Float64Array;
  V: Float64Array;
  H: Float64Array;
}

/** Prepares a planar cloud for a grid once, and returns the function that gives the fields at any σ. */
export function prepareFieldGrid(cloud: Cloud, grid: Grid): (sigma: number) => FieldGrid {
  checkPlanar(cloud);
  checkGrid(grid);
  const nodes = gridNodes(grid);
  return (sigma) => {
    const {logPsi, V, H} = fieldsAt(cloud, nodes, sigma);
    return {logPsi, V, H};
  };
}

/** log ψ, V and H (Eq. 2, 7 and 10) on a grid, at one σ in the data's units. */
export function fieldGrid(cloud: Cloud, grid: Grid, sigma: number): FieldGrid {
  return prepareFieldGrid(cloud, grid)(sigma);
}

/** `fieldGrid` at several scales, in their order. */
export function fieldGrids(cloud: Cloud, grid: Grid, sigmas: readonly number[]): FieldGrid[] {
  return sigmas.map(prepareFieldGrid(cloud, grid));
}
