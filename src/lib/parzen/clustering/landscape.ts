import {checkSigma} from "../scales.js";
import type {Sites} from "./sites.js";

/** An objective that can be climbed. Lengths are in units of σ, from the sites' origin. */
export interface Landscape {
  readonly gradient: Float64Array;
  /** d × d second derivatives. */
  readonly hessian: Float64Array;
  /** What the stopping rule's thresholds are multiplied by here: from 1 around a lone point down to 0.01 in a crowd. */
  readonly fineness: number;
  /** What the longest step is multiplied by here: 1 among the points, and more with the distance from them. */
  readonly openness: number;
  /** Overwrites the gradient and the Hessian. An approximate landscape returns false where it cannot be trusted. */
  evaluate(x: Float64Array): boolean;
}

/** Sites whose coordinates and boxes are in units of σ. */
export interface ScaledSites extends Sites {
  sigma: number;
}

/** Divides the sites' lengths by σ. O(nd). */
export function scaleSites(sites: Sites, sigma: number): ScaledSites {
  checkSigma(sigma);
  return {...sites, sigma, boxes: divided(sites.boxes, sigma), coordinates: divided(sites.coordinates, sigma)};
}

function divided(values: Float64Array, divisor: number): Float64Array {
  const quotients = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) quotients[i] = values[i] / divisor;
  return quotients;
}

/** Locations in the data's units, converted to a landscape's. */
export function toLandscape({origin, sigma, dimension}: ScaledSites, points: Float64Array): Float64Array {
  return points.map((value, i) => (value - origin[i % dimension]) / sigma);
}

/** Locations in a landscape's units, converted to the data's. */
export function fromLandscape({origin, sigma, dimension}: ScaledSites, points: Float64Array): Float64Array {
  return points.map((value, i) => value * sigma + origin[i % dimension]);
}

/** The squared distance between the points that start at `a[i]` and `b[j]`. */
export function squaredDistance(a: ArrayLike<number>, i: number, b: ArrayLike<number>, j: number, d: number): number {
  let sum = 0;
  for (let k = 0; k < d; k++) sum += (a[i + k] - b[j + k]) * (a[i + k] - b[j + k]);
  return sum;
}

/** The first landscape where it can be trusted, and the second elsewhere. It may jump slightly between them. */
export function patched(first: Landscape, second: Landscape): Landscape {
  const both = {
    gradient: first.gradient,
    hessian: first.hessian,
    fineness: first.fineness,
    openness: first.openness,
    evaluate(x: Float64Array): boolean {
      const used = first.evaluate(x) ? first : second;
      if (used === second && !second.evaluate(x)) return false;
      both.gradient = used.gradient;
      both.hessian = used.hessian;
      both.fineness = used.fineness;
      both.openness = used.openness;
      return true;
    }
  };
  return both;
}
