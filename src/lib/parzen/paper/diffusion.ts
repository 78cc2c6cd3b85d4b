import erfc from "@stdlib/math-base-special-erfc";
import {InputError} from "../../errors.js";
import {integral} from "./calculus.js";

/** A distribution Q on the line at time 0. */
export type DiffusionSource =
  | {kind: "point"}
  /** Density 1 on [0, length]. */
  | {kind: "step"; length: number}
  /** exp(iky − Δ²y²/2), with `k` and `delta` per unit length. Δ = 0 is the plane wave. */
  | {kind: "wave"; k: number; delta: number};

/** A diffused source at one place and time. For a wave V is complex: this is its real part, and S and W are moduli. */
export interface Diffused {
  /** The real and imaginary parts of φ = ψ/√(4πt), which solves ∂φ/∂t = ∂²φ/∂x². */
  re: number;
  im: number;
  /** |ψ| = W S. */
  psi: number;
  V: number;
  W: number;
  S: number;
}

/** The kernel width at time t = 1/4q = σ²/2. */
export function sigmaAtTime(t: number): number {
  if (!(t > 0 && t < Infinity)) throw new InputError(`The time must be a positive number, not ${t}.`);
  return Math.sqrt(2 * t);
}

function diffused(logSize: number, phase: number, V: number, t: number): Diffused {
  const logPsi = logSize + Math.log(4 * Math.PI * t) / 2;
  const size = Math.exp(logSize);
  const [re, im] = [size * Math.cos(phase), size * Math.sin(phase)];
  return {re, im, psi: Math.exp(logPsi), V, W: Math.exp(logPsi + V), S: Math.exp(-V)};
}

/** exp(z²) erfc(z), for z ≥ 0. Where erfc nears underflow, the asymptotic series is right to rounding. */
function scaledErfc(z: number): number {
  if (z < 25) return Math.exp(z * z) * erfc(z);
  return [11, 9, 7, 5, 3, 1].reduce((rest, k) => 1 - (k * rest) / (2 * z * z), 1) / (z * Math.sqrt(Math.PI));
}

/** The closed form at place x and time t, in length² (Eq. 20–24), with V = ½ + t ∂ log φ/∂t. O(1). */
export function diffuse(source: DiffusionSource, x: number, t: number): Diffused {
  const width = Math.SQRT2 * sigmaAtTime(t);
  if (source.kind === "point") {
    return diffused(-((x / width) ** 2) - Math.log(Math.sqrt(Math.PI) * width), 0, (x / width) ** 2, t);
  }
  if (source.kind === "wave") {
    const {k, delta} = source;
    const s = 1 + 2 * t * delta ** 2;
    const exponent = -(k * k * t + (delta * x) ** 2 / 2) / s;
    const V = 0.5 - (t * (delta ** 2 + k * k + 2 * delta ** 2 * exponent)) / s;
    return diffused(exponent - Math.log(s) / 2, (k * x) / s, V, t);
  }
  // The distances past the nearer and the farther end. Outside the step, exp(−near²) is taken out of every term.
  const near = (Math.abs(x - source.length / 2) - source.length / 2) / width;
  const far = near + source.length / width;
  const taken = near > 0 ? near * near : 0;
  const ofFar = Math.exp(taken - far * far);
  const sum = (near > 0 ? scaledErfc(near) : erfc(near)) - ofFar * scaledErfc(far);
  const V = 0.5 + (near * Math.exp(taken - near * near) - far * ofFar) / (Math.sqrt(Math.PI) * sum);
  return diffused(Math.log(sum / 2) - taken, 0, V, t);
}

/**
 * The same values from the definitions of ψ and V (Eq. 2 and 7), by quadrature over the source within 12σ of x. It
 * checks `diffuse` to about 10⁻⁸, within 6σ of the source and while k²t is under 10.
 */
export function diffuseByQuadrature(source: DiffusionSource, x: number, t: number): Diffused {
  const sigma = sigmaAtTime(t);
  const {k, delta} = source.kind === "wave" ? source : {k: 0, delta: 0};
  const terms = (y: number) => {
    const energy = (x - y) ** 2 / (4 * t);
    const size = Math.exp(-energy - (delta * y) ** 2 / 2);
    return [1, energy].flatMap((factor) => [factor * size * Math.cos(k * y), factor * size * Math.sin(k * y)]);
  };
  const [low, high] = source.kind === "step" ? [0, source.length] : [-Infinity, Infinity];
  const panel = 1 / (12 * Math.max(1 / sigma, Math.abs(k), delta));
  const [re, im, energyRe, energyIm] =
    source.kind === "point"
      ? terms(0)
      : integral(terms, Math.max(low, x - 12 * sigma), Math.min(high, x + 12 * sigma), panel);
  const V = (energyRe * re + energyIm * im) / (re * re + im * im);
  return diffused(Math.log(Math.hypot(re, im) / Math.sqrt(4 * Math.PI * t)), Math.atan2(im, re), V, t);
}
