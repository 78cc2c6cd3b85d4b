/**
 * The principal curvatures and axes of a Hessian, by Jacobi's rotations. A flow needs them at every step, so unlike a
 * general eigensolver this allocates nothing, and in two dimensions it ends after one rotation.
 */
export class Curvature {
  readonly values: Float64Array;
  /** Row k is the unit vector along which the second derivative is `values[k]`. */
  readonly axes: Float64Array;
  private readonly work: Float64Array;

  constructor(dimension: number) {
    this.values = new Float64Array(dimension);
    this.axes = new Float64Array(dimension * dimension);
    this.work = new Float64Array(dimension * dimension);
  }

  decompose(hessian: Float64Array): void {
    const {values, axes, work} = this;
    const d = values.length;
    if (d === 2) {
      const tangent = rotation(hessian[0], hessian[3], hessian[1]);
      values[0] = hessian[0] - tangent * hessian[1];
      values[1] = hessian[3] + tangent * hessian[1];
      axes[0] = axes[3] = 1 / Math.sqrt(1 + tangent * tangent);
      axes[2] = tangent * axes[0];
      axes[1] = -axes[2];
      return;
    }
    work.set(hessian);
    axes.fill(0);
    for (let k = 0; k < d; k++) {
      axes[k * d + k] = 1;
      values[k] = hessian[k * d + k];
    }
    for (let turned = true, pass = 0; turned && pass < 50; pass++) {
      turned = false;
      for (let p = 0; p < d; p++) for (let q = p + 1; q < d; q++) turned = this.rotate(p, q) || turned;
    }
  }

  /** Writes a vector's components along the axes. */
  resolve(vector: Float64Array, out: Float64Array): void {
    const {axes} = this;
    const d = out.length;
    for (let k = 0; k < d; k++) {
      let sum = 0;
      for (let l = 0; l < d; l++) sum += axes[k * d + l] * vector[l];
      out[k] = sum;
    }
  }

  /** Writes `base` plus the vector with these components along the axes. */
  add(base: Float64Array, components: Float64Array, out: Float64Array): void {
    const {axes} = this;
    const d = out.length;
    for (let l = 0; l < d; l++) {
      let sum = 0;
      for (let k = 0; k < d; k++) sum += axes[k * d + l] * components[k];
      out[l] = base[l] + sum;
    }
  }

  /** +1 if axis k points towards larger values of the first coordinate that it clearly changes, else −1. */
  orientation(k: number): number {
    const d = this.values.length;
    let l = 0;
    while (Math.abs(this.axes[k * d + l]) < 0.01) l++;
    return Math.sign(this.axes[k * d + l]);
  }

  private rotate(p: number, q: number): boolean {
    const {values, axes, work} = this;
    const d = values.length;
    const mixed = work[p * d + q];
    const tangent = rotation(values[p], values[q], mixed);
    if (tangent === 0) return false;
    const cosine = 1 / Math.sqrt(1 + tangent * tangent);
    const sine = tangent * cosine;
    values[p] -= tangent * mixed;
    values[q] += tangent * mixed;
    for (let k = 0; k < d; k++) {
      const first = work[p * d + k];
      const second = work[q * d + k];
      work[p * d + k] = work[k * d + p] = cosine * first - sine * second;
      work[q * d + k] = work[k * d + q] = sine * first + cosine * second;
      const along = axes[p * d + k];
      axes[p * d + k] = cosine * along - sine * axes[q * d + k];
      axes[q * d + k] = sine * along + cosine * axes[q * d + k];
    }
    work[p * d + q] = work[q * d + p] = 0;
    return true;
  }
}

/** The tangent of the angle that makes a 2 × 2 block diagonal. It is 0 when the mixed term is only rounding. */
function rotation(first: number, second: number, mixed: number): number {
  if (Math.abs(mixed) <= 1e-10 * (Math.abs(first) + Math.abs(second)) + 1e-100) return 0;
  const half = (second - first) / 2;
  const root = Math.sqrt(half * half + mixed * mixed);
  return mixed / (half < 0 ? half - root : half + root);
}
