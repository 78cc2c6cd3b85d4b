import type {Landscape, ScaledSites} from "./landscape.js";
import type {Objective} from "./methods.js";
import {decay, Neighbours} from "./neighbours.js";

/**
 * The objective a log ψ + bV, summed over the sites whose terms are within exp(−depth) of the largest. With u = ⟨y⟩ − y
 * and ε = r²/2 − V, Eq. 13–15 give its gradient (b − a)D − b⟨εu⟩ and its Hessian (b − a)I + ⟨(a − 2b + bε) uu⟩. Centred
 * moments do not cancel, however far the data are. The default depth leaves errors near 10⁻⁷.
 */
export class SummedLandscape implements Landscape {
  readonly gradient: Float64Array;
  readonly hessian: Float64Array;
  /** The objective itself, with weights in the sites' units. */
  height = 0;

  private readonly sites: ScaledSites;
  private readonly objective: Objective;
  private readonly neighbours: Neighbours;
  private readonly D: Float64Array;
  private readonly u: Float64Array;
  private terms = new Float64Array(0);

  constructor(sites: ScaledSites, objective: Objective, depth = 21) {
    const d = sites.dimension;
    this.sites = sites;
    this.objective = objective;
    this.neighbours = new Neighbours(sites, depth);
    this.gradient = new Float64Array(d);
    this.hessian = new Float64Array(d * d);
    this.D = new Float64Array(d);
    this.u = new Float64Array(d);
  }

  evaluate(x: Float64Array): boolean {
    const {neighbours} = this;
    neighbours.find(x);
    if (this.terms.length < neighbours.count) this.terms = new Float64Array(neighbours.members.length);
    if (x.length === 2) this.sumPlanar(x);
    else this.sum(x);
    return true;
  }

  private sum(x: Float64Array): void {
    const {dimension: d, coordinates, logWeights} = this.sites;
    const {members, energies, count, top, depth} = this.neighbours;
    const {logPsi: a, V: b} = this.objective;
    const {terms, D, u, gradient, hessian} = this;
    let psi = 0;
    let V = 0;
    D.fill(0);
    for (let j = 0; j < count; j++) {
      const i = members[j];
      const below = top - (logWeights[i] - energies[j]);
      const term = (terms[j] = below < depth ? decay(below) : 0);
      psi += term;
      V += term * energies[j];
      for (let k = 0; k < d; k++) D[k] += term * (x[k] - coordinates[i * d + k]);
    }
    V /= psi;
    hessian.fill(0);
    for (let k = 0; k < d; k++) {
      D[k] /= psi;
      gradient[k] = (b - a) * D[k];
      hessian[k * d + k] = b - a;
    }
    for (let j = 0; j < count; j++) {
      const share = terms[j] / psi;
      const excess = b * (energies[j] - V);
      for (let k = 0, i = members[j] * d; k < d; k++) {
        u[k] = x[k] - coordinates[i + k] - D[k];
        gradient[k] -= share * excess * u[k];
        const along = share * (a - 2 * b + excess) * u[k];
        for (let l = 0; l <= k; l++) hessian[k * d + l] += along * u[l];
      }
    }
    for (let k = 1; k < d; k++) for (let l = 0; l < k; l++) hessian[l * d + k] = hessian[k * d + l];
    this.height = a * (top + Math.log(psi)) + b * V;
  }

  /** `sum`, unrolled for two dimensions. */
  private sumPlanar(x: Float64Array): void {
    const {coordinates, logWeights} = this.sites;
    const {members, energies, count, top, depth} = this.neighbours;
    const {logPsi: a, V: b} = this.objective;
    const {terms, gradient, hessian} = this;
    const x0 = x[0];
    const x1 = x[1];
    let psi = 0;
    let V = 0;
    let D0 = 0;
    let D1 = 0;
    for (let j = 0; j < count; j++) {
      const i = members[j];
      const below = top - (logWeights[i] - energies[j]);
      const term = (terms[j] = below < depth ? decay(below) : 0);
      psi += term;
      V += term * energies[j];
      D0 += term * (x0 - coordinates[2 * i]);
      D1 += term * (x1 - coordinates[2 * i + 1]);
    }
    V /= psi;
    D0 /= psi;
    D1 /= psi;
    let g0 = 0;
    let g1 = 0;
    let h00 = 0;
    let h01 = 0;
    let h11 = 0;
    for (let j = 0; j < count; j++) {
      const i = members[j];
      const u0 = x0 - coordinates[2 * i] - D0;
      const u1 = x1 - coordinates[2 * i + 1] - D1;
      const excess = terms[j] * b * (energies[j] - V);
      const share = terms[j] * (a - 2 * b) + excess;
      g0 += excess * u0;
      g1 += excess * u1;
      h00 += share * u0 * u0;
      h01 += share * u0 * u1;
      h11 += share * u1 * u1;
    }
    gradient[0] = (b - a) * D0 - g0 / psi;
    gradient[1] = (b - a) * D1 - g1 / psi;
    hessian[0] = b - a + h00 / psi;
    hessian[1] = hessian[2] = h01 / psi;
    hessian[3] = b - a + h11 / psi;
    this.height = a * (top + Math.log(psi)) + b * V;
  }
}
