import {type Cloud, checkCloud, cloudSize} from "../../cloud.js";
import {InputError} from "../../errors.js";
import {stream} from "../../random.js";
import {fieldSources} from "../sources.js";
import {appendixIdentities} from "./appendix-identities.js";
import {diffusionIdentities, diffusionMisprints} from "./diffusion-identities.js";
import {fieldIdentities, fieldMisprints} from "./field-identities.js";
import type {Identity} from "./identity.js";
import {Setting} from "./setting.js";

/** A residual below this is the error of the numerical derivatives and integrals. */
export const identityTolerance = 1e-6;

/** An identity with its two sides, as computed. */
export interface IdentityCheck extends Pick<Identity, "id" | "label" | "statement" | "method"> {
  /** Whether this is a relation as our copy of the paper misprints it, which should fail. */
  misprint: boolean;
  left: number[];
  right: number[];
  /** The distance between the sides over the longer of them, or over 1 if that is more, with lengths in σ. */
  residual: number;
}

/**
 * Both sides of every numbered equation and appendix relation of Horn's paper, for a cloud at the scale σ and the
 * location x. The integrals over space (Eq. 1, 4 and 19) use the first two coordinates, and cost a sum for each σ² near the data.
 */
export function checkIdentities(cloud: Cloud, sigma: number, x: number[]): IdentityCheck[] {
  if (x.length !== cloud.dimension) throw new InputError(`The location needs ${cloud.dimension} coordinates.`);
  checkCloud({coordinates: Float64Array.from(x), dimension: x.length});
  const setting = new Setting(cloud, sigma, x);
  const check = ({id, label, statement, method, perLength = 0, sides}: Identity, misprint: boolean) => {
    const [left, right] = sides(setting).map((side) => (typeof side === "number" ? [side] : [...side]));
    const size = Math.max(Math.hypot(...left), Math.hypot(...right), sigma ** -perLength);
    const residual = Math.hypot(...left.map((value, k) => value - right[k])) / size;
    return {id, label, statement, method, misprint, left, right, residual};
  };
  return [
    ...[...fieldIdentities, ...diffusionIdentities, ...appendixIdentities].map((identity) => check(identity, false)),
    ...[...fieldMisprints, ...diffusionMisprints].map((identity) => check(identity, true))
  ];
}

/** A seeded location within σ of a data point along each axis. */
export function locationNear(cloud: Cloud, sigma: number, seed: number): number[] {
  const sources = fieldSources(cloud);
  const random = stream(seed, "location");
  const start = Math.floor(random() * cloudSize(sources)) * cloud.dimension;
  return Array.from(
    sources.coordinates.subarray(start, start + cloud.dimension),
    (x) => x + sigma * (2 * random() - 1)
  );
}
