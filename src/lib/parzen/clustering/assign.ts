import {type Cloud, checkCloud, cloudSize} from "../../cloud.js";
import {InputError} from "../../errors.js";
import {cluster, type Clustering} from "./cluster.js";

/**
 * Labels for new points, interleaved like the cloud: the cluster that each one's replica joins, or −1 if it rests where
 * no point of the data does. The new points have no weight, so they change neither the field nor the clusters. It
 * costs as much as clustering the data and the new points together.
 */
export function assign(cloud: Cloud, clustering: Clustering, points: Float64Array): Int32Array {
  const {dimension} = cloud;
  const n = cloudSize(cloud);
  checkCloud({coordinates: points, dimension});
  if (clustering.labels.length !== n) {
    throw new InputError(
      `There are ${clustering.labels.length} labels for ${n} points. Give the cloud that was clustered.`
    );
  }
  const coordinates = new Float64Array(cloud.coordinates.length + points.length);
  coordinates.set(cloud.coordinates);
  coordinates.set(points, cloud.coordinates.length);
  const weights = new Float64Array(coordinates.length / dimension).fill(1, 0, n);
  if (cloud.weights) weights.set(cloud.weights);
  const together = cluster({coordinates, dimension, weights}, clustering);

  // A point on a border may fall either way, so each cluster takes the label of its majority (Boyer and Moore's vote).
  const names = new Int32Array(together.clusters).fill(-1);
  const leads = new Int32Array(together.clusters);
  for (let row = 0; row < n; row++) {
    const group = together.labels[row];
    if (leads[group] === 0) names[group] = clustering.labels[row];
    leads[group] += names[group] === clustering.labels[row] ? 1 : -1;
  }
  return together.labels.subarray(n).map((group) => names[group]);
}
