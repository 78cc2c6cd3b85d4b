import type {Cloud} from "../../cloud.js";
import {InputError} from "../../errors.js";
import {type Execution, inlineRunner, spread} from "../../execution.js";
import {type Clustering, clusterSites} from "../clustering/cluster.js";
import type {Method} from "../clustering/methods.js";
import {indexSites} from "../clustering/sites.js";
import {checkSigma, defaultScales} from "../scales.js";
import {type StableRange, stableRanges} from "./stability.js";
import {type Track, trackModes} from "./tracks.js";

/** The part of a sweep that runs in workers. */
export const sweepTasks = {clusterSites};

export interface SweepOptions {
  /** In the data's units; `defaultScales` unless given. They are sorted, and repeats are dropped. */
  sigmas?: readonly number[];
  method?: Method;
}

export interface Sweep {
  method: Method;
  /** The clusters at each σ, rising. */
  scales: Clustering[];
  /** The modes across the scales, longest-lived first. */
  tracks: Track[];
  /** The cluster counts, most stable first. */
  stable: StableRange[];
  /** The middle σ of the most stable range. It is one of the sweep's scales. */
  recommended: number;
}

/** Clusters at every scale, follows the modes, and ranks the scales by Roberts' criterion. One `cluster` a scale. */
export async function sweep(
  cloud: Cloud,
  {sigmas, method = "shape"}: SweepOptions = {},
  execution: Execution<typeof sweepTasks> = {}
): Promise<Sweep> {
  sigmas?.forEach(checkSigma);
  const sites = indexSites(cloud);
  const rising = [...new Set(sigmas ?? defaultScales(cloud))].sort((a, b) => a - b);
  if (rising.length === 0) throw new InputError("A sweep needs at least one σ.");
  const {runner = inlineRunner(sweepTasks), signal} = execution;
  const run = (sigma: number) => runner.run("clusterSites", [sites, {sigma, method}], signal);
  const scales = await spread("Scales", rising, run, execution);
  const stable = stableRanges(scales, sites.count);
  return {method, scales, tracks: trackModes(cloud, scales), stable, recommended: stable[0].sigma};
}
