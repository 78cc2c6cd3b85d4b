import {sum} from "d3-array";
import {type Cloud, cloudSize} from "../../cloud.js";
import {fieldsAt} from "../fields.js";
import {latticeNodes} from "../grid-layout.js";
import {FieldProbe} from "../probe.js";
import {fieldSources} from "../sources.js";
import {gradient, laplacian, scaleSlope} from "./calculus.js";

/** Steps in σ for first and for second derivatives, each near where rounding and truncation balance. */
const [slopeStep, curvatureStep] = [1e-3, 4e-3];

/** Data, a scale and a location at which to test identities, with the ways of computing their sides. */
export class Setting {
  readonly cloud: Cloud;
  readonly sigma: number;
  readonly x: number[];
  readonly q: number;
  readonly d: number;
  /** The total weight. */
  readonly N: number;
  /** The library's fields at x. */
  readonly here: FieldProbe;
  /** log ψ at x. Every ψ below is divided by ψ at x, so that none underflows. */
  readonly logUnit: number;
  private readonly probe: FieldProbe;

  constructor(cloud: Cloud, sigma: number, x: number[]) {
    // The origin moves to x, so that small steps from it keep their digits.
    const sources = fieldSources(cloud);
    this.cloud = {...sources, coordinates: sources.coordinates.map((value, k) => value - x[k % x.length])};
    this.sigma = sigma;
    this.x = x.map(() => 0);
    this.q = 1 / (2 * sigma * sigma);
    this.d = cloud.dimension;
    this.N = this.cloud.weights ? sum(this.cloud.weights) : cloudSize(this.cloud);
    this.here = new FieldProbe(this.cloud, sigma).evaluate(this.x);
    this.logUnit = this.here.logPsi;
    this.probe = new FieldProbe(this.cloud, sigma);
  }

  /** The library's fields elsewhere. They last until the next call. */
  fields(x = this.x, sigma = this.sigma): FieldProbe {
    this.probe.sigma = sigma;
    return this.probe.evaluate(x);
  }

  /** Σ I K f, term by term as the paper writes it. `f` gets x − y and q r². It shares no code with `FieldProbe`. */
  sum(f: (offset: number[], energy: number) => number, x = this.x, sigma = this.sigma): number {
    const {coordinates, weights} = this.cloud;
    const offset = [...x];
    let total = 0;
    for (let i = 0; i < cloudSize(this.cloud); i++) {
      let energy = 0;
      for (let k = 0; k < this.d; k++)
        energy += (offset[k] = x[k] - coordinates[i * this.d + k]) ** 2 / (2 * sigma * sigma);
      total += (weights?.[i] ?? 1) * Math.exp(-energy - this.logUnit) * f(offset, energy);
    }
    return total;
  }

  psi(x = this.x, sigma = this.sigma): number {
    return this.sum(() => 1, x, sigma);
  }

  /** ⟨f⟩, term by term. */
  mean(f: (offset: number[], energy: number) => number, x = this.x, sigma = this.sigma): number {
    return this.sum(f, x, sigma) / this.psi(x, sigma);
  }

  potential(x = this.x, sigma = this.sigma): number {
    return this.mean((_, energy) => energy, x, sigma);
  }

  /** The vector with these components. */
  vector(component: (axis: number) => number): number[] {
    return this.x.map((_, axis) => component(axis));
  }

  /** ∇f at x, by finite differences. */
  gradient(f: (x: number[]) => number): number[] {
    return gradient((x) => [f(x)], this.x, slopeStep * this.sigma);
  }

  /** ∇²f at x, by finite differences. */
  laplacian(f: (x: number[]) => number): number {
    return laplacian(f, this.x, curvatureStep * this.sigma);
  }

  /** q ∂f/∂q, by finite differences. */
  scaleSlope(f: (sigma: number) => number | Iterable<number>): number[] {
    const listed = (value: number | Iterable<number>) => (typeof value === "number" ? [value] : [...value]);
    return scaleSlope((sigma) => listed(f(sigma)), this.sigma);
  }

  /** The setting of the first two coordinates. Integrals over more would need too many nodes. */
  planar(): Setting {
    if (this.d <= 2) return this;
    const coordinates = this.cloud.coordinates.filter((_, k) => k % this.d < 2);
    return new Setting({...this.cloud, coordinates, dimension: 2}, this.sigma, this.x.slice(0, 2));
  }

  /**
   * The integral of f over space by the trapezoid rule, where f gets a place and the library's log ψ and V there, at
   * the scale `sigma`. It covers what lies within 7 such scales of the data or, with a `radius`, within that of x.
   */
  integrate(f: (z: number[], logPsi: number, V: number) => number, sigma: number, radius?: number): number {
    const {d, x} = this;
    const step = 0.6 * sigma;
    const side = Math.ceil((radius ?? 7 * sigma) / step);
    // Space is cut into blocks of nodes, and the block of each centre is summed with those around it.
    const centres = radius === undefined ? this.cloud.coordinates : x;
    const around = latticeNodes(x.map(() => Float64Array.of(-1, 0, 1)));
    const blocks = new Map<string, number[]>();
    for (let i = 0; i < centres.length; i += d) {
      for (let j = 0; j < around.length; j += d) {
        const block = this.vector((k) => Math.floor((centres[i + k] - x[k]) / (side * step)) + around[j + k]);
        blocks.set(String(block), block);
      }
    }
    const nodes = new Float64Array(blocks.size * side ** d * d);
    [...blocks.values()].forEach((block, b) => {
      const axes = block.map((at, k) => Float64Array.from({length: side}, (_, i) => x[k] + (at * side + i) * step));
      nodes.set(latticeNodes(axes), b * side ** d * d);
    });
    const {logPsi, V} = fieldsAt(this.cloud, nodes, sigma);
    return step ** d * sum(V, (_, i) => f([...nodes.subarray(i * d, (i + 1) * d)], logPsi[i], V[i]));
  }
}
