import {randomNormal, randomPoisson} from "d3-random";
import type {Points} from "../../cloud.js";
import {windowContains} from "../../geometry/window.js";
import type {Random} from "../../random.js";
import {allocatePoints, checkParameter, type Region, regionWindow, uniformDraw} from "./region.js";

/** Writes a child's random displacement from its parent. */
type Scatter = (offset: Float64Array) => void;

/**
 * A Neyman-Scott process, stopped at n points. Only clusters that reach the window are made, after Brix and Kendall: grow
 * a cluster around a uniform point of the window, and keep it with probability 1/k when k of its points fall inside.
 * Parents outside the window therefore count in full, and a thin window wastes no parents.
 */
function neymanScott(region: Region, n: number, clusterSize: number, scatter: Scatter, random: Random): Points {
  checkParameter("mean cluster size", clusterSize, 0, 1e7);
  const points = allocatePoints(n);
  const window = regionWindow(region);
  const draw = uniformDraw(window);
  const contains = windowContains(window);
  const siblings = randomPoisson.source(random)(clusterSize);
  const offset = new Float64Array(2);
  for (let placed = 0; placed < n;) {
    draw(random, points, 2 * placed);
    scatter(offset);
    const parentX = points[2 * placed] - offset[0];
    const parentY = points[2 * placed + 1] - offset[1];
    // The coin is tossed first, so that a cluster is dropped as soon as it outgrows it.
    const most = 1 / random();
    let k = 1;
    for (let left = siblings(); left > 0 && k <= most; left--) {
      scatter(offset);
      const x = parentX + offset[0];
      const y = parentY + offset[1];
      if (!contains(x, y)) continue;
      if (placed + k < n) {
        points[2 * (placed + k)] = x;
        points[2 * (placed + k) + 1] = y;
      }
      k++;
    }
    if (k <= most) placed += k;
  }
  return points;
}

/**
 * n points of a Thomas process: each parent has a Poisson number of children, `clusterSize` on average, at Gaussian
 * offsets of standard deviation `sigma` (window units). The last cluster is cut short at n. O(n log clusterSize) when
 * clusters are narrower than the window.
 */
export function thomas(
  region: Region,
  n: number,
  {clusterSize, sigma}: {clusterSize: number; sigma: number},
  random: Random
): Points {
  checkParameter("cluster spread σ", sigma);
  const normal = randomNormal.source(random)(0, sigma);
  function scatter(offset: Float64Array) {
    offset[0] = normal();
    offset[1] = normal();
  }
  return neymanScott(region, n, clusterSize, scatter, random);
}

/** n points of a Matérn cluster process: as `thomas`, with the children uniform in a disc of the given `radius`. */
export function matern(
  region: Region,
  n: number,
  {clusterSize, radius}: {clusterSize: number; radius: number},
  random: Random
): Points {
  checkParameter("cluster radius", radius);
  function scatter(offset: Float64Array) {
    const length = radius * Math.sqrt(random());
    const angle = 2 * Math.PI * random();
    offset[0] = length * Math.cos(angle);
    offset[1] = length * Math.sin(angle);
  }
  return neymanScott(region, n, clusterSize, scatter, random);
}
