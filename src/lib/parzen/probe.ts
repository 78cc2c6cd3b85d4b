import {type Cloud, cloudSize} from "../cloud.js";
import {checkSigma} from "./scales.js";
import {fieldSources} from "./sources.js";

/** The three scalar fields whose extrema define clusters. */
export type ScalarField = "logPsi" | "V" | "H";

/** Below this exponent a term underflows to 0. */
const underflow = -746;

/**
 * Every Parzen field at one location, by the exact sum over the points. `evaluate` overwrites the probe's own numbers
 * and vectors and allocates nothing, so one probe serves a whole flow. It costs O(nd), and `hessian` O(nd²).
 *
 * Sums are taken relative to the point with the largest term. The fields therefore stay finite far from the data, and
 * H and ∇H keep their relative precision around an isolated point, where they are almost flat.
 */
export class FieldProbe {
  /** The points of positive weight, in the cloud's order. A `subset` indexes these. */
  readonly sources: Cloud;
  /** log Σ I exp(−q r²), with q = 1/2σ² (Eq. 2). */
  logPsi = 0;
  /** The potential q⟨r²⟩ (Eq. 7). Shape is exp(−V). */
  V = 0;
  /** The entropy log ψ + V (Eq. 10–12). Weight is exp(H). */
  H = 0;
  /** D·D, per length² (Eq. 17). */
  U = 0;
  /** q²⟨r⁴⟩ (appendix). */
  M = 0;
  /** −∇log ψ, per length (Eq. 13). */
  readonly D: Float64Array;
  /** 2q²⟨(x − y) r²⟩, per length (Eq. 14). */
  readonly E: Float64Array;
  /** D + VD − E (Eq. 14). */
  readonly gradV: Float64Array;
  /** VD − E (Eq. 15). */
  readonly gradH: Float64Array;

  private q = 0;
  private width = 0;
  private readonly logWeights: Float64Array | undefined;
  // What the last evaluation left: for each term that counts, its point, its size and its q r² less the leader's.
  private readonly members: Uint32Array;
  private readonly terms: Float64Array;
  private readonly energies: Float64Array;
  private count = 0;
  private leader = 0;
  private total = 1;
  private meanEnergy = 0;
  /** The mean of (leader − point). */
  private readonly meanOffset: Float64Array;

  constructor(cloud: Cloud, sigma: number) {
    this.sigma = sigma;
    this.sources = fieldSources(cloud);
    const n = cloudSize(this.sources);
    const vector = () => new Float64Array(cloud.dimension);
    this.D = vector();
    this.E = vector();
    this.gradV = vector();
    this.gradH = vector();
    this.meanOffset = vector();
    this.logWeights = this.sources.weights?.map(Math.log);
    this.members = new Uint32Array(n);
    this.terms = new Float64Array(n);
    this.energies = new Float64Array(n);
  }

  /** The kernel's width, in the data's units. Setting it costs nothing. */
  get sigma(): number {
    return this.width;
  }

  set sigma(sigma: number) {
    checkSigma(sigma);
    this.width = sigma;
    this.q = 1 / (2 * sigma * sigma);
  }

  /**
   * Evaluates every field at the location that starts at `at[offset]`. With a `subset`, only its first `size` points
   * (at least one) are summed: that is how a caller with a neighbour index prunes the sum.
   */
  evaluate(at: ArrayLike<number>, offset = 0, subset?: Uint32Array, size = subset?.length ?? this.terms.length): this {
    const {q, logWeights, members, terms, energies, meanOffset, gradH} = this;
    const {coordinates, dimension} = this.sources;
    let top = -Infinity;
    let lead = 0;
    for (let j = 0; j < size; j++) {
      const i = subset ? subset[j] : j;
      let square = 0;
      for (let k = 0; k < dimension; k++) {
        const delta = at[offset + k] - coordinates[i * dimension + k];
        square += delta * delta;
      }
      energies[j] = q * square;
      terms[j] = (logWeights ? logWeights[i] : 0) - q * square;
      if (terms[j] > top) {
        top = terms[j];
        lead = j;
      }
    }

    const leader = subset ? subset[lead] : lead;
    const base = energies[lead];
    let others = 0;
    let first = 0;
    let second = 0;
    let count = 0;
    for (let k = 0; k < dimension; k++) meanOffset[k] = gradH[k] = 0;
    for (let j = 0; j < size; j++) {
      if (terms[j] - top < underflow) continue;
      const i = subset ? subset[j] : j;
      const term = Math.exp(terms[j] - top);
      const energy = energies[j] - base;
      members[count] = i;
      terms[count] = term;
      energies[count++] = energy;
      if (j === lead) continue;
      others += term;
      first += term * energy;
      second += term * energy * energy;
      for (let k = 0; k < dimension; k++) {
        const moment = term * (coordinates[leader * dimension + k] - coordinates[i * dimension + k]);
        meanOffset[k] += moment;
        gradH[k] += moment * energy;
      }
    }

    const total = 1 + others;
    const mean = first / total;
    this.count = count;
    this.leader = leader;
    this.total = total;
    this.meanEnergy = mean;
    this.logPsi = top + Math.log1p(others);
    this.V = base + mean;
    this.H = (logWeights ? logWeights[leader] : 0) + Math.log1p(others) + mean;
    this.M = base * base + 2 * base * mean + second / total;
    this.U = 0;
    for (let k = 0; k < dimension; k++) {
      meanOffset[k] /= total;
      const D = 2 * q * (at[offset + k] - coordinates[leader * dimension + k] + meanOffset[k]);
      gradH[k] = 2 * q * (mean * meanOffset[k] - gradH[k] / total);
      this.D[k] = D;
      this.E[k] = this.V * D - gradH[k];
      this.gradV[k] = D + gradH[k];
      this.U += D * D;
    }
    return this;
  }

  /**
   * Writes the d × d second derivatives of a field, per length², at the location last evaluated. With g = 2q(x − y),
   * C its covariance and T the joint third cumulant of q r², g and g, they are C − 2q for log ψ, T − C for H, and the
   * difference of the two for V.
   */
  hessian(field: ScalarField, out: Float64Array): Float64Array {
    const {q, members, terms, energies, meanOffset, meanEnergy, leader} = this;
    const {coordinates, dimension} = this.sources;
    const ofC = field === "logPsi" ? 1 : field === "H" ? -1 : -2;
    const ofT = field === "logPsi" ? 0 : 1;
    const diagonal = field === "logPsi" ? -2 * q : field === "V" ? 2 * q : 0;
    out.fill(0);
    for (let j = 0; j < this.count; j++) {
      const share = terms[j] * (ofC + ofT * (energies[j] - meanEnergy));
      const start = members[j] * dimension;
      for (let a = 0; a < dimension; a++) {
        const along = share * (coordinates[leader * dimension + a] - coordinates[start + a] - meanOffset[a]);
        for (let b = 0; b <= a; b++) {
          out[a * dimension + b] +=
            along * (coordinates[leader * dimension + b] - coordinates[start + b] - meanOffset[b]);
        }
      }
    }
    for (let a = 0; a < dimension; a++) {
      for (let b = 0; b <= a; b++) {
        const value = (4 * q * q * out[a * dimension + b]) / this.total + (a === b ? diagonal : 0);
        out[a * dimension + b] = out[b * dimension + a] = value;
      }
    }
    return out;
  }
}
