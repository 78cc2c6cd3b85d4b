import {type Cloud, cloudSize} from "../../cloud.js";
import {FieldProbe} from "../probe.js";

/** The fields at one place beside what they tend to for small q: ψ/N ≈ 1 − q × the mean of r², and H ≈ log N. */
export interface LowResolution {
  sigma: number;
  /** ψ/N. */
  share: number;
  /** 1 − q × the mean of r². */
  expectedShare: number;
  H: number;
  logN: number;
}

/** `LowResolution` at the location x for each σ, in the data's units. O(nd) a scale. */
export function lowResolution(cloud: Cloud, x: number[], sigmas: number[]): LowResolution[] {
  const {coordinates, dimension, weights} = cloud;
  let [total, squares] = [0, 0];
  for (let i = 0; i < cloudSize(cloud); i++) {
    const weight = weights?.[i] ?? 1;
    total += weight;
    for (let k = 0; k < dimension; k++) squares += weight * (x[k] - coordinates[i * dimension + k]) ** 2;
  }
  return sigmas.map((sigma) => {
    const {logPsi, H} = new FieldProbe(cloud, sigma).evaluate(x);
    const expectedShare = 1 - squares / total / (2 * sigma * sigma);
    return {sigma, share: Math.exp(logPsi) / total, expectedShare, H, logN: Math.log(total)};
  });
}
