import {InputError} from "../../errors.js";

/** Rounded coordinates make many lengths equal. A length times this lies above all that differ from it by rounding. */
export const ROUND_UP = 1 + 1e-9;

/** The distances 0, maxDistance/steps, …, maxDistance at which a summary is estimated. As in spatstat, it is 0 at 0. */
export interface Radii {
  /** In the window's units. */
  maxDistance: number;
  steps: number;
}

/** The `steps` + 1 distances themselves. */
export function listRadii({maxDistance, steps}: Radii): Float64Array {
  if (!(maxDistance > 0 && maxDistance < Infinity)) {
    throw new InputError(`The greatest distance must be a number above 0, not ${maxDistance}.`);
  }
  if (!Number.isInteger(steps) || steps < 1 || steps > 1e4) {
    throw new InputError(`The number of steps must be a whole number from 1 to 10000, not ${steps}.`);
  }
  return Float64Array.from({length: steps + 1}, (_, k) => (k * maxDistance) / steps);
}
