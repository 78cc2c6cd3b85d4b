import {type Cloud, cloudSize, pickPoints} from "../../src/lib/cloud.js";
import {checkIdentities, locationNear} from "../../src/lib/parzen/paper/identities.js";
import {defaultSigma} from "../../src/lib/parzen/scales.js";

/** The plain sums are slow by design, so a larger table is thinned evenly to this many points. */
const MOST_POINTS = 2000;

async function readCloud(file: File): Promise<Cloud> {
  const {readDataset} = await import("../../src/lib/tables/read.js");
  const [{coordinates, dimension}] = (await readDataset(file, {features: true})).samples;
  const n = cloudSize({coordinates, dimension});
  const count = Math.min(n, MOST_POINTS);
  const rows = Array.from({length: count}, (_, i) => Math.floor((i * n) / count));
  return {coordinates: pickPoints(coordinates, rows, dimension), dimension};
}

/** Checks the identities at `factor` times the default σ, at a seeded place near the data. */
async function check(data: Cloud | File, factor: number, seed: number) {
  const cloud = "coordinates" in data ? data : await readCloud(data);
  const sigma = factor * defaultSigma(cloud);
  const x = locationNear(cloud, sigma, seed);
  return {points: cloudSize(cloud), sigma, x, checks: checkIdentities(cloud, sigma, x)};
}

export const identityTasks = {check};
