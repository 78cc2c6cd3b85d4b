/** Numerical derivatives and integrals, which give the side of an identity that owes nothing to its formula. */

/** A function of one number, whose value is a list. */
export type Curve = (t: number) => number[];

function combine(f: Curve, terms: [at: number, weight: number][]): number[] {
  const sum: number[] = [];
  for (const [at, weight] of terms) f(at).forEach((value, k) => (sum[k] = (sum[k] ?? 0) + weight * value));
  return sum;
}

/** df/dt at 0, by the five-point rule with this step. The error falls as step⁴. */
export function slope(f: Curve, step: number): number[] {
  const weights = [1, -8, 0, 8, -1];
  return combine(
    f,
    [-2, -1, 1, 2].map((k) => [k * step, weights[k + 2] / (12 * step)])
  );
}

/** d²f/dt² at 0, by the five-point rule. */
export function curvature(f: Curve, step: number): number[] {
  return combine(
    f,
    [-1, 16, -30, 16, -1].map((weight, k) => [(k - 2) * step, weight / (12 * step * step)])
  );
}

/** The integral of f from `low` to `high`, by three-point Gauss-Legendre on equal panels no wider than `panel`. */
export function integral(f: Curve, low: number, high: number, panel: number): number[] {
  const count = Math.max(1, Math.ceil((high - low) / panel));
  const width = (high - low) / count;
  const rule = (i: number) =>
    [-1, 0, 1].map((k): [number, number] => [
      low + (i + (1 + k * Math.sqrt(0.6)) / 2) * width,
      ((k ? 5 : 8) * width) / 18
    ]);
  return combine(f, Array.from({length: count}, (_, i) => rule(i)).flat());
}

/** The derivative of f along each axis at x, one after another. */
export function gradient(f: (x: number[]) => number[], x: number[], step: number): number[] {
  return x.flatMap((value, axis) => slope((t) => f(x.with(axis, value + t)), step));
}

/** ∇²f at x. */
export function laplacian(f: (x: number[]) => number, x: number[], step: number): number {
  return x.reduce((sum, value, axis) => sum + curvature((t) => [f(x.with(axis, value + t))], step)[0], 0);
}

/** q ∂f/∂q, for a function of σ = 1/√(2q). */
export function scaleSlope(f: (sigma: number) => number[], sigma: number, step = 1e-3): number[] {
  return slope((t) => f(sigma * Math.exp(-t / 2)), step);
}
