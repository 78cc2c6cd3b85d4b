import {Climber} from "./climber.js";
import {type Partition, partitionByPlaces} from "./labels.js";
import {type ScaledSites, toLandscape} from "./landscape.js";
import type {Objective} from "./methods.js";

/**
 * One step of hierarchical clustering (HMSC for `shape`): each cluster of a finer scale keeps one replica, at its mode,
 * and that replica flows in the original data's field at the sites' scale.
 */
export function ascend(sites: ScaledSites, objective: Objective, finer: Partition): Partition {
  const climber = new Climber(sites, objective);
  const placeOfCluster = climber.climbAll(toLandscape(sites, finer.modes));
  const places = new Int32Array(sites.count);
  for (let row = 0; row < finer.labels.length; row++) places[sites.siteOfRow[row]] = placeOfCluster[finer.labels[row]];
  return partitionByPlaces(sites, climber.summits, places);
}
