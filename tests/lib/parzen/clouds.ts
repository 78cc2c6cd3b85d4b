import {randomNormal} from "d3-random";
import {stream} from "../../../src/lib/random.js";

/** Seeded points in the unit cube, with weights from 0 to 2 (a fifth of them 0) when asked. */
export function randomCloud(seed, n, dimension = 2, weighted = false) {
  const random = stream(seed, "cloud");
  const coordinates = Float64Array.from({length: n * dimension}, random);
  const weight = (_, i) => (i % 5 === 4 ? 0 : 2 * random());
  return {coordinates, dimension, weights: weighted ? Float64Array.from({length: n}, weight) : undefined};
}

/** Planar patterns in the unit square, each hard for a fast route in its own way. */
export const patterns = {
  uniform: (n, random) => draw(n, () => [random(), random()]),
  clustered(n, random) {
    const normal = randomNormal.source(random)();
    const centres = Array.from({length: 12}, () => [random(), random(), 0.003 + 0.03 * random()]);
    return draw(n, (i) => {
      const [x, y, spread] = centres[i % 12];
      return [x + spread * normal(), y + spread * normal()];
    });
  },
  lattice(n, random) {
    const side = Math.ceil(Math.sqrt(n));
    return draw(n, (i) => [((i % side) + 0.01 * random()) / side, (Math.floor(i / side) + 0.01 * random()) / side]);
  },
  holes: (n, random) =>
    draw(n, () => {
      for (;;) {
        const [x, y] = [random(), random()];
        if (Math.hypot(x - 0.35, y - 0.4) > 0.25 && (Math.abs(x - 0.8) > 0.1 || y < 0.5)) return [x, y];
      }
    }),
  outlier: (n, random) => draw(n, (i) => (i ? [random(), random()] : [1000, 700])),
  thin: (n, random) => draw(n, () => [random(), 1e-4 * random()]),
  diagonal: (n, random) => draw(n, () => Array(2).fill(random())),
  duplicates: (n, random) => draw(n, () => [Math.floor(random() * 5) / 4, Math.floor(random() * 5) / 4])
};

function draw(n, point) {
  const coordinates = new Float64Array(2 * n);
  for (let i = 0; i < n; i++) coordinates.set(point(i), 2 * i);
  return {coordinates, dimension: 2};
}
