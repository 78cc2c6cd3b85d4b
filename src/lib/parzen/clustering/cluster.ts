import type {Cloud} from "../../cloud.js";
import {Climber} from "./climber.js";
import {type Partition, partitionByPlaces} from "./labels.js";
import {scaleSites} from "./landscape.js";
import {type Method, objectiveOf} from "./methods.js";
import {indexSites, type Sites} from "./sites.js";

export type {Method, Variant} from "./methods.js";

export interface ClusterOptions {
  /** The kernel's width, in the data's units. */
  sigma: number;
  /** `shape` unless given. */
  method?: Method;
}

export interface Clustering extends Partition {
  sigma: number;
  method: Method;
}

/** Clusters by the gradient flow. */
export function cluster(cloud: Cloud, options: ClusterOptions): Clustering {
  return clusterSites(indexSites(cloud), options);
}

/** `cluster`, for a cloud that is already indexed. */
export function clusterSites(sites: Sites, {sigma, method = "shape"}: ClusterOptions): Clustering {
  const scaled = scaleSites(sites, sigma);
  const climber = new Climber(scaled, objectiveOf(method));
  const places = climber.climbAll(scaled.coordinates);
  return {sigma, method, ...partitionByPlaces(scaled, climber.summits, places)};
}
