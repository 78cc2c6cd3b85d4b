import {Matrix, solve} from "ml-matrix";
import type {Cloud} from "../../cloud.js";
import {ConvergenceError} from "../../errors.js";
import type {Fields} from "../fields.js";
import {FieldProbe} from "../probe.js";
import {scaleSlope} from "./calculus.js";
import {dot} from "./identity.js";

/** (∇D)⁻¹ times a vector, where the probe last was. */
function overCurvature(probe: FieldProbe, vector: Float64Array): number[] {
  const d = vector.length;
  const hessian = Matrix.from1DArray(d, d, probe.hessian("logPsi", new Float64Array(d * d)));
  return solve(hessian.mul(-(probe.sigma ** 2)), Matrix.columnVector(vector), true)
    .mul(probe.sigma ** 2)
    .to1DArray();
}

/** The mode of ψ that mean shift reaches from `start`, polished by Newton's method to 10⁻¹⁰ σ. O(nd) a step. */
export function nearestMode(cloud: Cloud, start: number[], sigma: number): number[] {
  const probe = new FieldProbe(cloud, sigma);
  let x = start;
  for (let round = 0; round < 20_000; round++) {
    const shift = sigma * Math.sqrt(probe.evaluate(x).U);
    const step = shift > 1e-4 ? Array.from(probe.D, (D) => sigma * sigma * D) : overCurvature(probe, probe.D);
    const length = Math.hypot(...step);
    x = x.map((value, k) => value - step[k] * Math.min(1, sigma / 4 / length));
    if (length <= 1e-10 * sigma + 4 * Number.EPSILON * Math.hypot(...x)) return x;
  }
  throw new ConvergenceError(`Mean shift found no mode at σ = ${sigma}. Try a slightly different σ.`);
}

/** q dx/dq = −(∇D)⁻¹∇V: how a mode of ψ moves as the resolution grows (from Eq. 16), in the data's units. O(nd²). */
export function modeDrift(cloud: Cloud, mode: number[], sigma: number): number[] {
  const probe = new FieldProbe(cloud, sigma).evaluate(mode);
  return overCurvature(probe, probe.gradV).map((value) => -value);
}

/** q dx/dq for a mode of ψ, by finding it again at nearby scales. It checks `modeDrift`. */
export function measuredDrift(cloud: Cloud, mode: number[], sigma: number): number[] {
  return scaleSlope((nearby) => nearestMode(cloud, mode, nearby).map((value, k) => value - mode[k]), sigma, 2e-4);
}

/** The places of a mode of ψ as σ falls from `sigma` to `finest`, in `steps` even steps of log σ. */
export function modeTrail(cloud: Cloud, mode: number[], sigma: number, finest: number, steps = 12): number[][] {
  const trail = [mode];
  for (let k = 1; k <= steps; k++)
    trail.push(nearestMode(cloud, trail[k - 1], sigma * (finest / sigma) ** (k / steps)));
  return trail;
}

/** q ∂U/∂q = 2 D·∇V (Eq. 18) at each location, per length². */
export function indicatorSlope({U, D, gradV}: Fields): Float64Array {
  const d = D.length / U.length;
  return U.map((_, i) => 2 * dot(D.subarray(i * d, (i + 1) * d), gradV.subarray(i * d, (i + 1) * d)));
}
