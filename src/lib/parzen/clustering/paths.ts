import {type Cloud, checkCloud, cloudSize} from "../../cloud.js";
import {maxSteps, notSettled, polish} from "./climber.js";
import type {ClusterOptions} from "./cluster.js";
import {fromLandscape, scaleSites, toLandscape} from "./landscape.js";
import {objectiveOf} from "./methods.js";
import {Replica} from "./replica.js";
import {indexSites} from "./sites.js";
import {SummedLandscape} from "./summed.js";

/**
 * The path of a replica from each start to where it rests, as interleaved points about 0.1 σ apart at most, in the
 * data's units. About 30 sums over the points within 7 σ for each path.
 */
export function replicaPaths(
  cloud: Cloud,
  starts: Float64Array,
  {sigma, method = "shape"}: Pick<ClusterOptions, "sigma" | "method">
): Float64Array[] {
  const {dimension: d} = cloud;
  checkCloud({coordinates: starts, dimension: d});
  const sites = scaleSites(indexSites(cloud), sigma);
  const landscape = new SummedLandscape(sites, objectiveOf(method));
  const replica = new Replica(d, {error: 0.002, stride: 0.1});
  const scaled = toLandscape(sites, starts);
  return Array.from({length: cloudSize({coordinates: starts, dimension: d})}, (_, i) => {
    replica.position.set(scaled.subarray(i * d, (i + 1) * d));
    const path = [...replica.position];
    replica.isDone = (x) => {
      path.push(...x);
      return false;
    };
    if (replica.flow(landscape, polish, maxSteps) === "tired") throw notSettled(sites, replica.position);
    return fromLandscape(sites, Float64Array.from([...path, ...replica.position]));
  });
}
