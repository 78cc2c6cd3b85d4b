import {type Cloud, cloudBounds} from "../../cloud.js";
import {InputError} from "../../errors.js";
import type {Bounds} from "../../geometry/types.js";
import {Climber, maxSteps, notSettled} from "../clustering/climber.js";
import {Curvature} from "../clustering/curvature.js";
import {InterpolatedLandscape} from "../clustering/interpolated.js";
import {fromLandscape, patched, scaleSites, toLandscape} from "../clustering/landscape.js";
import {fieldOfMethod, type Method, objectiveOf} from "../clustering/methods.js";
import {Replica} from "../clustering/replica.js";
import {indexSites} from "../clustering/sites.js";
import {SummedLandscape} from "../clustering/summed.js";
import {findExtrema} from "./extrema.js";

export interface BorderOptions {
  /** The kernel's width, in the data's units. */
  sigma: number;
  method?: Method;
  /** Borders are followed until they leave this box: by default the data's, grown by 2 σ. */
  bounds?: Bounds;
}

/**
 * The watersheds between the basins of a planar cloud, each as interleaved points in the data's units. A watershed runs
 * downhill on both sides of a saddle that parts two modes, to a pit or out of the bounds. Around isolated points H is
 * flat and has no saddle, so `weight` has no border there. It costs a few times as much as `extrema`.
 */
export function basinBorders(cloud: Cloud, {sigma, method = "shape", bounds}: BorderOptions): Float64Array[] {
  if (cloud.dimension !== 2) {
    throw new InputError(
      `Borders are drawn in two dimensions, not ${cloud.dimension}. Keep two columns or components.`
    );
  }
  const up = objectiveOf(method);
  const down = {logPsi: -up.logPsi, V: -up.V};
  const sites = scaleSites(indexSites(cloud), sigma);
  const {min, max} = cloudBounds(cloud);
  const box = bounds ?? [...min.map((low) => low - 2 * sigma), ...max.map((high) => high + 2 * sigma)];
  const [x0, y0, x1, y1] = toLandscape(sites, Float64Array.from(box));
  const summed = new SummedLandscape(sites, down);
  const landscape = patched(new InterpolatedLandscape(sites, down), summed);
  const climber = new Climber(sites, up);
  const curvature = new Curvature(2);

  function descend(start: Float64Array, saddle: Float64Array): number[][] {
    summed.evaluate(saddle);
    // Across a wide void the border is a sharp crease, which is followed to a fixed share of the void's width.
    const accuracy = {error: 0.01 * summed.openness, stride: 0.25};
    const replica = new Replica(2, accuracy);
    const path = [[...start]];
    replica.position.set(start);
    replica.isDone = ([x, y]) => {
      path.push([x, y]);
      accuracy.error = 0.01 * landscape.openness;
      return x < x0 || x > x1 || y < y0 || y > y1;
    };
    const outcome = replica.flow(landscape, 0.02, maxSteps);
    if (outcome === "tired") throw notSettled(sites, replica.position);
    return outcome === "outside" ? path : [...path, [...replica.position]];
  }

  const {points, kinds} = findExtrema(sites, fieldOfMethod[method]);
  return kinds.flatMap((kind, i) => {
    if (kind !== "saddle") return [];
    const saddle = points.subarray(2 * i, 2 * i + 2);
    summed.evaluate(saddle);
    curvature.decompose(summed.hessian);
    const along = curvature.values[0] > 0 ? 0 : 1;
    const beside = (axis: number, by: number) => saddle.map((value, k) => value + by * curvature.axes[2 * axis + k]);
    const [left, right] = [-0.05, 0.05].map((by) => climber.climb(beside(1 - along, by), 0));
    if (climber.summits.root(left) === climber.summits.root(right)) return [];
    const [back, forth] = [-0.02, 0.02].map((by) => descend(beside(along, by), saddle));
    return [fromLandscape(sites, Float64Array.from([...back.reverse(), [...saddle], ...forth].flat()))];
  });
}
