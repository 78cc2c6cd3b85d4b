import type {Cloud} from "../../cloud.js";
import {ConvergenceError} from "../../errors.js";
import {InterpolatedLandscape} from "../clustering/interpolated.js";
import {scaleSites} from "../clustering/landscape.js";
import {indexSites, type Sites} from "../clustering/sites.js";
import {SummedLandscape} from "../clustering/summed.js";
import {defaultSigma} from "../scales.js";

const potential = {logPsi: 0, V: 1};

/**
 * The σ, in the data's units, that maximises the leave-one-out likelihood of the Parzen estimate, to about 1%; null for
 * a single position. By Eq. 7 it is where the mean V at the points left out equals d/2. Coincident points are left out
 * together, or σ would fall to 0. Of several maxima, it is the one reached from Scott's rule. In a large cloud only an
 * even sample is left out: 20,000 points, or in more than three dimensions 4,000,000/n and at least 200.
 */
export function crossValidatedSigma(cloud: Cloud): number | null {
  const sites = indexSites(cloud);
  const {count, dimension, weights} = sites;
  const weighty = new Int32Array(count).map((_, site) => site).filter((site) => weights[site] > 0);
  if (weighty.length < 2) return null;
  const size = Math.min(weighty.length, dimension > 3 ? Math.max(200, Math.floor(4e6 / count)) : 20_000);
  const held = Int32Array.from({length: size}, (_, i) => weighty[Math.floor(((i + 0.5) * weighty.length) / size)]);
  // The likelihood rises with σ where this is positive. Half of it is the EM algorithm's step in ln σ.
  const excess = (logSigma: number) => Math.log((2 * meanPotential(sites, held, Math.exp(logSigma))) / dimension);

  let near = Math.log(defaultSigma(cloud));
  let atNear = excess(near);
  for (let round = 0; round < 200; round++) {
    let far = near + (atNear > 0 ? 1 : -1) * Math.max(0.7, Math.abs(atNear) / 2);
    let atFar = excess(far);
    if (atFar > 0 === atNear > 0) {
      [near, atNear] = [far, atFar];
      continue;
    }
    while (Math.abs(far - near) > 0.1) {
      const middle = (near + far) / 2;
      const atMiddle = excess(middle);
      if (atMiddle > 0 === atNear > 0) [near, atNear] = [middle, atMiddle];
      else [far, atFar] = [middle, atMiddle];
    }
    return Math.exp(near + ((far - near) * atNear) / (atNear - atFar));
  }
  throw new ConvergenceError("Likelihood cross-validation found no best σ. Choose σ by the stable ranges.");
}

/** The weighted mean, over the held sites, of V in the field of all the others. */
function meanPotential(unscaled: Sites, held: Int32Array, sigma: number): number {
  const sites = {...scaleSites(unscaled, sigma), logWeights: unscaled.logWeights.slice()};
  const {dimension: d, coordinates, weights, logWeights} = sites;
  const summed = new SummedLandscape(sites, potential, {depth: 8, isotropic: true});
  const spline = d <= 3 ? new InterpolatedLandscape(sites, potential) : undefined;
  let sum = 0;
  let total = 0;
  for (const site of held) {
    const x = coordinates.subarray(site * d, (site + 1) * d);
    const weight = weights[site];
    const [psi, energy] = spline?.evaluate(x) ? spline.moments : [0, 0];
    total += weight;
    // A site adds its weight to ψ and nothing to ψV. Taking it out again is accurate unless it is most of ψ.
    if (psi > 2 * weight) sum += (weight * energy) / (psi - weight);
    else {
      logWeights[site] = -Infinity;
      summed.evaluate(x);
      logWeights[site] = unscaled.logWeights[site];
      sum += weight * summed.height;
    }
  }
  return sum / total;
}
