import {type Cloud, checkCloud} from "../cloud.js";
import {FieldProbe} from "./probe.js";

export const scalarKeys = ["logPsi", "V", "H", "U", "M"] as const;
export const vectorKeys = ["D", "E", "gradV", "gradH"] as const;

/** Every field at m locations: m numbers a scalar, and m × d, interleaved, a vector. `FieldProbe` defines them. */
export type Fields = Record<(typeof scalarKeys)[number] | (typeof vectorKeys)[number], Float64Array>;

/**
 * Every Parzen field (Eq. 2–17) at the locations `at`, interleaved like the cloud's coordinates. σ is in the same
 * units. O(nmd) for n points and m locations.
 */
export function fieldsAt(cloud: Cloud, at: Float64Array, sigma: number): Fields {
  const {dimension} = cloud;
  const probe = new FieldProbe(cloud, sigma);
  checkCloud({coordinates: at, dimension});
  const m = at.length / dimension;
  const fields = Object.fromEntries([
    ...scalarKeys.map((key) => [key, new Float64Array(m)]),
    ...vectorKeys.map((key) => [key, new Float64Array(at.length)])
  ]) as Fields;
  for (let i = 0; i < m; i++) {
    probe.evaluate(at, i * dimension);
    for (const key of scalarKeys) fields[key][i] = probe[key];
    for (const key of vectorKeys) fields[key].set(probe[key], i * dimension);
  }
  return fields;
}
