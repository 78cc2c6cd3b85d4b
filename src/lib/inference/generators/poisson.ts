import type {Points} from "../../cloud.js";
import {InputError} from "../../errors.js";
import type {Random} from "../../random.js";
import {allocatePoints, checkParameter, type Region, regionWindow, thinnedDraws, uniformDraw} from "./region.js";

/** n independent uniform points: the Poisson process, given its count. O(n) in any window. */
export function poisson(region: Region, n: number, random: Random): Points {
  const points = allocatePoints(n);
  const draw = uniformDraw(regionWindow(region));
  for (let at = 0; at < points.length; at += 2) draw(random, points, at);
  return points;
}

export interface Intensity {
  /** The relative intensity at a location, from 0 to `maximum`. */
  intensity: (x: number, y: number) => number;
  /** A bound on the intensity over the window. The default is 1. */
  maximum?: number;
}

/**
 * n independent points with a density in proportion to `intensity`: the inhomogeneous Poisson process, given its count,
 * by thinning (Lewis and Shedler). O(n × maximum / mean intensity); a ratio above 10⁴ is refused.
 */
export function inhomogeneousPoisson(
  region: Region,
  n: number,
  {intensity, maximum = 1}: Intensity,
  random: Random
): Points {
  checkParameter("maximum intensity", maximum);
  function keep(x: number, y: number) {
    const value = intensity(x, y);
    if (value >= 0 && value <= maximum) return value / maximum;
    throw new InputError(`The intensity at (${x}, ${y}) is ${value}. It must lie from 0 to the maximum, ${maximum}.`);
  }
  const hopeless = `The intensity is far below its maximum, ${maximum}, almost everywhere. Give a tighter maximum or a smaller window.`;
  return thinnedDraws(uniformDraw(regionWindow(region)), n, keep, random, hopeless);
}
