/** The distance between the nodes of a spline, in σ. */
export const spacing = 0.4;

/** A kernel reaches this many nodes to either side. */
export const reach = 16;

/**
 * Writes the quintic B-spline's weights for the six nodes around a location that lies t of the way from the third to the
 * fourth.
 */
export function splineWeights(t: number, out: Float64Array, at: number): void {
  const s = 1 - t;
  out[at] = (s * s * s * s * s) / 120;
  out[at + 1] = (1 + s * (5 + s * (10 + s * (10 + s * (5 - 5 * s))))) / 120;
  out[at + 2] = (66 + t * t * (-60 + t * t * (30 - 10 * t))) / 120;
  out[at + 3] = (66 + s * s * (-60 + s * s * (30 - 10 * s))) / 120;
  out[at + 4] = (1 + t * (5 + t * (10 + t * (10 + t * (5 - 5 * t))))) / 120;
  out[at + 5] = (t * t * t * t * t) / 120;
}

const first = 1 / (24 * spacing);
const second = 1 / (6 * spacing * spacing);

/** Writes the six weights, then their first and their second derivatives per σ. */
export function splineJet(t: number, out: Float64Array, at: number): void {
  const s = 1 - t;
  splineWeights(t, out, at);
  out[at + 6] = -first * s * s * s * s;
  out[at + 7] = -first * (1 + s * (4 + s * (6 + s * (4 - 5 * s))));
  out[at + 8] = first * t * (-24 + t * t * (24 - 10 * t));
  out[at + 9] = -first * s * (-24 + s * s * (24 - 10 * s));
  out[at + 10] = first * (1 + t * (4 + t * (6 + t * (4 - 5 * t))));
  out[at + 11] = first * t * t * t * t;
  out[at + 12] = second * s * s * s;
  out[at + 13] = second * (1 + s * (3 + s * (3 - 5 * s)));
  out[at + 14] = second * (-6 + t * t * (18 - 10 * t));
  out[at + 15] = second * (-6 + s * s * (18 - 10 * s));
  out[at + 16] = second * (1 + t * (3 + t * (3 - 5 * t)));
  out[at + 17] = second * t * t * t;
}

/**
 * The taps that turn spread points into the spline coefficients of a kernel, whose spectrum is the Gaussian's times
 * `shape`. Points are spread with the B-spline and read back with it, so its spectrum is divided out twice.
 */
function taps(shape: (frequency: number) => number): Float64Array {
  const samples = 64;
  const step = Math.PI / spacing / samples;
  return Float64Array.from({length: reach + 1}, (_, node) => {
    let sum = 0;
    for (let i = 0; i < samples; i++) {
      const frequency = (i + 0.5) * step;
      const half = (frequency * spacing) / 2;
      const spectrum = Math.exp(-(frequency ** 2) / 2) * shape(frequency) * (half / Math.sin(half)) ** 12;
      sum += spectrum * Math.cos(frequency * node * spacing);
    }
    return sum * step * Math.sqrt(2 / Math.PI);
  });
}

/** Along one axis: for K = exp(−x²/2), and for L = −K log K. */
export const kernelTaps = taps(() => 1);
export const energyTaps = taps((frequency) => (1 - frequency ** 2) / 2);
