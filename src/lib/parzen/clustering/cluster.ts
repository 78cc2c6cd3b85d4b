import type {Cloud} from "../../cloud.js";
import {checkSigma, defaultScales} from "../scales.js";
import {climbSites} from "./basins.js";
import {blur} from "./blurring.js";
import {Climber} from "./climber.js";
import {ascend} from "./hierarchy.js";
import {type Partition, partitionByPlaces} from "./labels.js";
import {scaleSites} from "./landscape.js";
import {checkChoice, type Method, objectiveOf, type Variant, variants} from "./methods.js";
import {climbShare, joinShares, sharesOf} from "./shares.js";
import {indexSites, type Sites} from "./sites.js";

export type {Method, Variant} from "./methods.js";

export interface ClusterOptions {
  /** The kernel's width, in the data's units. */
  sigma: number;
  /** `shape` unless given. */
  method?: Method;
  /** `plain` unless given. */
  variant?: Variant;
  /** The scales that `hierarchical` passes through before σ; those of `defaultScales` unless given. */
  ladder?: readonly number[];
}

/** Clusters at one scale, with the options that made them. */
export interface Clustering extends Partition {
  sigma: number;
  method: Method;
  variant: Variant;
  ladder?: readonly number[];
}

/** Hears how many of the distinct points have been labelled. */
export type Reporter = (done: number, total: number) => void;

/**
 * Clusters a weighted cloud of any dimension. A replica of each point follows the gradient flow of log ψ (`density`,
 * Eq. 13), −V (`shape`, Eq. 14) or H (`weight`, Eq. 15), and points whose replicas reach one extremum form a cluster. A
 * replica on a saddle moves on. It rests where the field is flat, with a slope below 10⁻⁶ per σ, and those that rest on
 * one level ridge or plateau form one cluster. The result does not depend on the order of the rows.
 *
 * About O(n log n) in up to three dimensions; in more, O(ndm) for m points within 6 σ of a point. Throws `InputError`
 * beyond `maxPoints` or `maxDimension`, and `ConvergenceError` if a replica never rests.
 */
export function cluster(cloud: Cloud, options: ClusterOptions, report?: Reporter): Clustering {
  const {sigma, method = "shape", variant = "plain"} = options;
  checkSigma(sigma);
  const sites = indexSites(cloud);
  if (variant !== "hierarchical") return clusterSites(sites, options, report);
  const below = (options.ladder ?? defaultScales(cloud)).filter((rung) => !(rung >= sigma));
  let top: Clustering | undefined;
  for (const level of hierarchy(sites, [...below.sort((a, b) => a - b), sigma], method, report)) top = level;
  return top!;
}

/** `cluster`, plain or blurring, for a cloud that is already indexed. */
export function clusterSites(sites: Sites, options: ClusterOptions, report?: Reporter): Clustering {
  const {sigma, method = "shape", variant = "plain"} = options;
  checkChoice("variant", variant, variants);
  const objective = objectiveOf(method);
  const scaled = scaleSites(sites, sigma);
  if (variant === "blurring") return {sigma, method, variant, ...blur(scaled, objective, report)};
  const shares = sharesOf(sites);
  if (shares.length > 1) {
    const climbed = shares.map((share) => climbShare(sites, sigma, method, share, report));
    return {sigma, method, variant, ...joinShares(sites, sigma, method, climbed)};
  }
  const climber = new Climber(scaled, objective);
  return {sigma, method, variant, ...partitionByPlaces(scaled, climber.summits, climbSites(climber, report))};
}

/** The hierarchical clusters at each of the rising scales. Each cluster is a union of those at the scale before. */
export function* hierarchy(sites: Sites, sigmas: number[], method: Method, report?: Reporter): Generator<Clustering> {
  let level: Partition | undefined;
  for (const [rung, sigma] of sigmas.entries()) {
    level = level
      ? ascend(scaleSites(sites, sigma), objectiveOf(method), level)
      : clusterSites(sites, {sigma, method}, report);
    yield {...level, sigma, method, variant: "hierarchical", ladder: sigmas.slice(0, rung)};
  }
}
