import type {Points} from "../../cloud.js";
import {isExplained} from "../../errors.js";
import {pointBounds} from "../../geometry/bounds.js";
import type {Window} from "../../geometry/types.js";
import {stream} from "../../random.js";
import {type Boundary, basins} from "../../voronoi/basins.js";
import {sizeFree, statisticKeys} from "../../voronoi/keys.js";
import {basinStatistics} from "../../voronoi/statistics.js";
import {type ClassicalMeasures, type ClassicalRadii, measureClassical} from "../classical/measure.js";
import {dealLabels, type LabelPlan} from "./labels.js";
import {scatterer, type ScatterPlan} from "./scatter.js";

/** Everything that a thread needs to run any of a sample's simulations, as plain data. */
export interface NullJob {
  plan: ScatterPlan | LabelPlan;
  window: Window;
  /** With the number of a simulation, it names that simulation's random stream. */
  name: [seed: number, fingerprint: string];
  /** The observed second set, if there is one. Only `labels` moves it. */
  second?: Points;
  boundary: Boundary;
  selfArea: number;
  gaps?: boolean;
  radii?: ClassicalRadii;
}

/** One simulated pattern's statistics, in their size-free forms and in the order of `statisticKeys`. */
export interface Simulated {
  values: (number | null)[];
  classical?: ClassicalMeasures;
}

/** Simulations, or why they could not be made. */
export type Batch = Simulated[] | {reason: string};

/**
 * A name for a pattern that survives renaming its file, reordering its rows, scaling and shifting. Streams are named by
 * it, so that the samples of a cohort do not share their simulation error.
 */
export function fingerprint(points: Points): string {
  const [x0, y0, x1, y1] = pointBounds(points);
  let [x, y] = [0, 0];
  for (let k = 0; k < points.length; k += 2) {
    x += points[k] - x0;
    y += points[k + 1] - y0;
  }
  const n = points.length / 2;
  // The odd factor keeps the round values of lattices away from the ties of rounding.
  return [n, Math.round((31_415.9 * x) / n / (x1 - x0)), Math.round((31_415.9 * y) / n / (y1 - y0))].join();
}

/** A function that makes the job's k-th simulated pattern. */
export function simulator({plan, window, name, second}: NullJob): (k: number) => {first: Points; second?: Points} {
  if (plan.model === "labels") {
    return (k) => {
      const dealt = dealLabels(plan, stream(...name, k));
      return {first: dealt.first, second: second && dealt.second};
    };
  }
  const scatter = scatterer(plan, window);
  return (k) => ({first: scatter(stream(...name, k)), second});
}

/** Runs the simulations numbered from `start` up to `end`. Each has its own stream, so any split gives the same values. */
export function simulate(job: NullJob, start: number, end: number): Batch {
  const {window, boundary, selfArea, gaps, radii} = job;
  try {
    const pattern = simulator(job);
    return Array.from({length: end - start}, (_, k) => {
      const {first, second} = pattern(start + k);
      const tiling = basins(first, {window, boundary});
      const statistics = basinStatistics(tiling, {selfArea, gaps, second});
      return {
        values: statisticKeys.map((key) => sizeFree(key, statistics)),
        classical: radii && measureClassical(first, second, tiling, radii)
      };
    });
  } catch (error) {
    if (!isExplained(error)) throw error;
    return {reason: error.message};
  }
}
