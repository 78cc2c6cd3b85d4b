import {EigenvalueDecomposition, Matrix} from "ml-matrix";
import {type Cloud, checkCloud, cloudSize} from "../cloud.js";
import {InputError} from "../errors.js";
import {axisMeans, type LinearMap, mapCloud} from "./linear-map.js";

export interface PcaOptions {
  /** How many leading components to keep, or which, counted from 1. All unless given. */
  components?: number | number[];
  /** Whether to subtract the mean first; true unless given. Without it, this is the table's singular value decomposition. */
  centre?: boolean;
  /** Whether to scale each component to a mean square of 1. */
  whiten?: boolean;
}

/** The scores, as a cloud with the same weights, and what made them. */
export interface Pca extends Cloud {
  /** Which components were kept, counted from 1. */
  components: number[];
  /** Each kept component's share of the total mean square; 0 when all the points coincide. */
  explained: number[];
  /** Takes further points to the same scores. Its rows are the loadings, whose largest entry is positive. */
  map: LinearMap;
}

/** Principal components of a weighted cloud, in the cloud's units unless whitened. O(nd² + d³). */
export function pca(cloud: Cloud, {components = cloud.dimension, centre = true, whiten = false}: PcaOptions = {}): Pca {
  checkCloud(cloud);
  const d = cloud.dimension;
  const kept = chosenComponents(components, d);
  const means = axisMeans(cloud);
  const offset = centre ? means : means.map(() => 0);
  const {moments, unit} = secondMoments(cloud, offset);
  const {realEigenvalues, eigenvectorMatrix} = new EigenvalueDecomposition(moments, {assumeSymmetric: true});
  // The eigenvalues of a symmetric matrix come in rising order.
  const variances = kept.map((component) => Math.max(0, realEigenvalues[d - component]));
  const total = moments.trace();
  const rows = kept.map((component, k) => {
    if (whiten && !(variances[k] > 1e-14 * total)) {
      throw new InputError(`Component ${component} does not vary, so it cannot be whitened. Keep fewer components.`);
    }
    const loadings = eigenvectorMatrix.getColumn(d - component);
    const largest = loadings.reduce((a, b) => (Math.abs(b) > Math.abs(a) + 1e-9 ? b : a));
    const factor = Math.sign(largest) / (whiten ? unit * Math.sqrt(variances[k]) : 1);
    return loadings.map((loading) => loading * factor);
  });
  const map = {offset, rows};
  const explained = variances.map((variance) => (total > 0 ? variance / total : 0));
  return {...mapCloud(map, cloud), components: kept, explained, map};
}

function chosenComponents(components: number | number[], dimension: number): number[] {
  const named = [components].flat();
  const valid = named.every((k) => Number.isInteger(k) && k >= 1 && k <= dimension);
  if (!valid || named.length === 0 || new Set(named).size < named.length) {
    throw new InputError(
      `The components "${named.join()}" do not fit ${dimension} columns. Give different whole numbers from 1 to ${dimension}.`
    );
  }
  return typeof components === "number" ? Array.from({length: components}, (_, k) => k + 1) : named;
}

/** The mean products about `offset`, in a unit of length that keeps them from overflowing. */
function secondMoments(cloud: Cloud, offset: number[]): {moments: Matrix; unit: number} {
  const {coordinates, dimension: d, weights} = cloud;
  const unit = coordinates.reduce((most, value, i) => Math.max(most, Math.abs(value - offset[i % d])), 0) || 1;
  const total = weights?.reduce((a, b) => a + b) ?? cloudSize(cloud);
  const sums = new Float64Array(d * d);
  const point = new Float64Array(d);
  for (let i = 0; i < cloudSize(cloud); i++) {
    const share = (weights ? weights[i] : 1) / total;
    for (let k = 0; k < d; k++) {
      point[k] = (coordinates[i * d + k] - offset[k]) / unit;
      for (let l = 0; l <= k; l++) sums[k * d + l] += share * point[k] * point[l];
    }
  }
  if (!sums.every(Number.isFinite)) throw new InputError("The values are too large to square. Rescale the columns.");
  for (let k = 0; k < d; k++) for (let l = 0; l < k; l++) sums[l * d + k] = sums[k * d + l];
  return {moments: Matrix.from1DArray(d, d, sums), unit};
}
