import {randomNormal} from "d3-random";
import type {Points} from "../../cloud.js";
import {InputError} from "../../errors.js";
import {windowContains} from "../../geometry/window.js";
import type {Random} from "../../random.js";
import {crowd} from "./crowd.js";
import {poisson} from "./poisson.js";
import {checkParameter, type Draw, type Region, regionWindow, thinnedDraws, uniformDraw} from "./region.js";

export interface PairOptions {
  /** From 0, two independent Poisson patterns, to 1, the full effect. */
  strength: number;
  /** The reach of the effect, in the window's units. */
  distance: number;
}

export interface Pair {
  first: Points;
  second: Points;
}

function checkPair({strength, distance}: PairOptions): void {
  checkParameter("strength", strength, 0, 1);
  checkParameter("distance", distance);
}

/**
 * Two types that attract. The first is Poisson. The share `strength` of the second lies at a Gaussian offset, of standard
 * deviation `distance`, from a random point of the first; the rest is uniform. O(n).
 */
export function attraction(region: Region, [n, m]: [number, number], options: PairOptions, random: Random): Pair {
  checkPair(options);
  if (n === 0) throw new InputError("Attraction needs at least one point of the first type.");
  const window = regionWindow(region);
  const first = poisson(window, n, random);
  const uniform = uniformDraw(window);
  const contains = windowContains(window);
  const normal = randomNormal.source(random)(0, options.distance);
  const draw: Draw = (_, points, at) => {
    if (random() >= options.strength) return uniform(random, points, at);
    const host = 2 * Math.floor(random() * n);
    points[at] = first[host] + normal();
    points[at + 1] = first[host + 1] + normal();
  };
  const hopeless = `Almost no offset of ${options.distance} stays in the window. Use a shorter distance.`;
  return {first, second: thinnedDraws(draw, m, (x, y) => Number(contains(x, y)), random, hopeless)};
}

/**
 * Two types that keep apart. The first is Poisson. The second is uniform, but its density is lowered by the share
 * `strength` within `distance` of any point of the first. O(n).
 */
export function segregation(region: Region, [n, m]: [number, number], options: PairOptions, random: Random): Pair {
  checkPair(options);
  const window = regionWindow(region);
  const first = poisson(window, n, random);
  const {add, near} = crowd(first, options.distance, window);
  for (let i = 0; i < n; i++) add(i);
  const keep = (x: number, y: number) => (near(x, y) ? 1 - options.strength : 1);
  const hopeless = `Almost all of the window lies within ${options.distance} of the first type. Use a shorter distance.`;
  return {first, second: thinnedDraws(uniformDraw(window), m, keep, random, hopeless)};
}
