import {InputError} from "../errors.js";

/** A simultaneous band for a curve under a null model, and the test that goes with it. */
export interface Envelope {
  /** The mean of all the curves. */
  centre: number[];
  /** The band is the centre ± this. Null when there are too few simulations to reject at the level asked for. */
  halfWidth: number | null;
  /** The observed curve's greatest distance from the centre, signed, and the step at which it occurs. */
  deviation: number;
  step: number;
  p: number;
}

/**
 * The global envelope by maximum absolute deviation (Ripley 1981); spatstat's `mad.test`. Under the null model a curve
 * leaves the band **anywhere** with probability at most `level`, and the observed one leaves it exactly when p ≤ `level`.
 * The observed curve is part of the centre, so that all curves are exchangeable and the test is exact. O(curves × steps).
 */
export function globalEnvelope(observed: ArrayLike<number>, simulated: ArrayLike<number>[], level = 0.05): Envelope {
  const curves = [observed, ...simulated].map((curve) => Array.from(curve));
  if (curves.some((curve) => curve.length !== observed.length)) {
    throw new InputError("Every curve of an envelope must be estimated at the same distances.");
  }
  const centre = curves[0].map((_, k) => curves.reduce((sum, curve) => sum + curve[k], 0) / curves.length);
  const gaps = curves.map((curve) => curve.map((value, k) => Math.abs(value - centre[k])));
  const [own, ...others] = gaps.map((gap) => Math.max(...gap));
  const step = gaps[0].indexOf(own);
  return {
    centre,
    halfWidth: others.toSorted((a, b) => b - a)[Math.floor(level * curves.length + 1e-9) - 1] ?? null,
    deviation: curves[0][step] - centre[step],
    step,
    p: (1 + others.filter((other) => other >= own).length) / curves.length
  };
}
