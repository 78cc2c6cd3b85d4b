import {stream} from "../../random.js";

/**
 * Fills interleaved vectors with mass × white noise, which holds every eigenvector in about equal part. Each vector's
 * sum is then made 0, unless `totalMass` is infinite. The noise is the same on every call.
 */
export function fillNoise(vectors: Float64Array, mass: Float64Array, totalMass: number): void {
  const width = vectors.length / mass.length;
  const random = stream(0, "spectrum");
  for (let c = 0; c < width; c++) {
    let total = 0;
    for (let i = 0; i < mass.length; i++) total += vectors[width * i + c] = (random() - 0.5) * Math.sqrt(mass[i]);
    for (let i = 0; i < mass.length; i++) vectors[width * i + c] -= (total / totalMass) * mass[i];
  }
}
