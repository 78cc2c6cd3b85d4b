import {InputError} from "./errors.js";

/** Planar points, interleaved as x₀, y₀, x₁, y₁, … */
export type Points = Float64Array;

/** Weighted points in any dimension. Point i starts at `coordinates[i * dimension]`. */
export interface Cloud {
  coordinates: Float64Array;
  dimension: number;
  /** One weight a point, none negative. Without them, every point weighs 1. */
  weights?: Float64Array;
}

/** The number of points. */
export function cloudSize({coordinates, dimension}: Cloud): number {
  return coordinates.length / dimension;
}

/** Throws unless the coordinates are whole, finite points and the weights are finite and not negative. O(n). */
export function checkCloud({coordinates, dimension, weights}: Cloud): void {
  if (!Number.isInteger(dimension) || dimension < 1) {
    throw new InputError(`The dimension must be a whole number from 1 up, not ${dimension}.`);
  }
  const n = coordinates.length / dimension;
  if (!Number.isInteger(n)) {
    throw new InputError(`${coordinates.length} coordinates do not make whole points in ${dimension} dimensions.`);
  }
  for (let k = 0; k < coordinates.length; k++) {
    if (!Number.isFinite(coordinates[k])) {
      throw new InputError(
        `Point ${Math.floor(k / dimension)} has the coordinate ${coordinates[k]}. Remove that point.`
      );
    }
  }
  if (!weights) return;
  if (weights.length !== n) throw new InputError(`There are ${weights.length} weights for ${n} points.`);
  for (let i = 0; i < n; i++) {
    if (!(weights[i] >= 0 && weights[i] < Infinity)) {
      throw new InputError(`Point ${i} has the weight ${weights[i]}. Weights must be finite and not negative.`);
    }
  }
}

/** The least and greatest coordinate on each axis. With no point, `min` is +∞ and `max` is −∞. O(n). */
export function cloudBounds({coordinates, dimension}: Cloud): {min: number[]; max: number[]} {
  const min: number[] = [];
  const max: number[] = [];
  for (let axis = 0; axis < dimension; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let k = axis; k < coordinates.length; k += dimension) {
      if (coordinates[k] < low) low = coordinates[k];
      if (coordinates[k] > high) high = coordinates[k];
    }
    min.push(low);
    max.push(high);
  }
  return {min, max};
}

/** A copy of the points at `indices`, in that order. */
export function pickPoints(coordinates: Float64Array, indices: ArrayLike<number>, dimension = 2): Float64Array {
  const picked = new Float64Array(indices.length * dimension);
  for (let i = 0, k = 0; i < indices.length; i++) {
    for (let axis = 0; axis < dimension; axis++) picked[k++] = coordinates[indices[i] * dimension + axis];
  }
  return picked;
}
