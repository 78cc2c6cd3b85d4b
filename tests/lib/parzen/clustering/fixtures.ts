import {readFileSync} from "node:fs";
import {randomNormal} from "d3-random";
import {csvParse} from "d3-dsv";
import {FieldProbe} from "../../../../src/lib/parzen/probe.js";
import {stream} from "../../../../src/lib/random.js";

const reference = (name) => readFileSync(new URL(`../../../reference/${name}`, import.meta.url), "utf8");
const crabRows = csvParse(reference("cases/crabs-pc23.csv"));

export const crabs = planar(crabRows.map(({x, y}) => [+x, +y]));
export const crabClasses = crabRows.map(({label}) => label);
export const crabResults = JSON.parse(reference("crabs.json"));

export function planar(points) {
  return {coordinates: Float64Array.from(points.flat()), dimension: 2};
}

export function linear(values) {
  return {coordinates: Float64Array.from(values), dimension: 1};
}

/** n points, dealt in turn to normal groups of unit deviation about the centres. */
export function blobs(seed, n, centres) {
  const normal = randomNormal.source(stream(seed, "blobs"))();
  const points = Array.from({length: n}, (_, i) => centres[i % centres.length].map((value) => value + normal()));
  return {coordinates: Float64Array.from(points.flat()), dimension: centres[0].length};
}

/** Where a replica ends after plain small steps on the all-pairs field. It shares no code with the library's flow. */
export function eulerEnd(cloud, start, sigma, method) {
  const probe = new FieldProbe(cloud, sigma);
  const [key, sign] = {density: ["D", -1], shape: ["gradV", -1], weight: ["gradH", 1]}[method];
  const x = Float64Array.from(start);
  for (let step = 0, size = Infinity; size > 1e-6 && step < 1e5; step++) {
    const gradient = probe.evaluate(x)[key];
    size = sigma * Math.hypot(...gradient);
    const time = Math.min(0.1, 0.01 / size);
    for (let k = 0; k < x.length; k++) x[k] += sign * time * sigma * sigma * gradient[k];
  }
  return x;
}
