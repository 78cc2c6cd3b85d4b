import {integral} from "./calculus.js";
import {type Diffused, type DiffusionSource, diffuse, diffuseByQuadrature} from "./diffusion.js";
import type {Identity} from "./identity.js";
import type {Setting} from "./setting.js";

// The paper's examples have no data. They take the setting's σ as their unit of length, so they are tested at t = ½.
const [place, time] = [0.7, 0.5];
const planeWave = {kind: "wave", k: 1.3, delta: 0} as const;

const green = (x: number[], sigma: number) =>
  x.reduce((product, value) => product * diffuse({kind: "point"}, value, sigma ** 2 / 2).re, 1);

/** t ∂f/∂t and t ∇²f at x, both over f. As t = 1/4q, t ∂/∂t is −q ∂/∂q. */
function heatFlow(s: Setting, f: (x: number[], sigma: number) => number): [number, number] {
  const here = f(s.x, s.sigma);
  const [inTime] = s.scaleSlope((sigma) => -f(s.x, sigma) / here);
  return [inTime, (s.sigma ** 2 / 2) * s.laplacian((x) => f(x, s.sigma) / here)];
}

/** The Green's function of a source that lies `place` σ from x along each axis. */
const greenFlow = (s: Setting) =>
  heatFlow(s, (x, sigma) =>
    green(
      s.vector((k) => (x[k] - s.x[k]) / s.sigma + place),
      sigma / s.sigma
    )
  );

function example(id: string, label: string, statement: string, source: DiffusionSource): Identity {
  const values = ({re, im, V, W}: Diffused) => [re, im, V, W];
  const sides = () => [diffuseByQuadrature, diffuse].map((route) => values(route(source, place, time)));
  return {
    id,
    label,
    statement,
    method: "quadrature of Eq. 2 and 7; the closed form; for Re φ, Im φ, V and W",
    sides: () => sides() as [number[], number[]]
  };
}

/** Eq. 20–24 and the examples that follow them. */
export const diffusionIdentities: Identity[] = [
  {
    id: "green",
    label: "Eq. 20",
    statement: "∫G dx = 1, with G = (q/π)^(d/2) exp(−q x²)",
    method: "quadrature on the line",
    sides: ({sigma}) => [integral((x) => [green([x], sigma)], -9 * sigma, 9 * sigma, sigma / 4), 1]
  },
  {
    id: "green-diffuses",
    label: "Eq. 21",
    statement: "∂G/∂t = ∇²G",
    method: "differences in t; second differences in x; both times t/G",
    sides: greenFlow
  },
  {
    id: "diffusion",
    label: "Eq. 22",
    statement: "∂φ/∂t = ∇²φ, with φ = (4πt)^(−d/2) ψ",
    method: "differences in t; second differences in x; both times t/φ",
    sides: (s) => heatFlow(s, (x, sigma) => (s.sigma / sigma) ** s.d * s.psi(x, sigma))
  },
  {
    id: "potential-in-time",
    label: "Eq. 23",
    statement: "v = t ∂ log ψ/∂t = V and h = log ψ + v = H, at t = 1/4q",
    method: "differences in t; the library’s fields",
    sides(s) {
      const [v] = s.scaleSlope((sigma) => -Math.log(s.psi(s.x, sigma)));
      return [
        [v, Math.log(s.psi()) + s.logUnit + v],
        [s.here.V, s.here.H]
      ];
    }
  },
  example("point-source", "Point source", "V = x²/4t, H = 0 and W = 1", {kind: "point"}),
  example("step", "Eq. 24", "ψ = √(πt) [erf(x/√4t) − erf((x − L)/√4t)]", {kind: "step", length: 3}),
  example("plane-wave", "Plane wave", "φ = exp(ikx − k²t) and V = d/2 − k²t", planeWave),
  example("wave-packet", "Wave packet", "φ = s^(−d/2) exp[(ikx − k²t − Δ²x²/2)/s], with s = 1 + 2tΔ²", {
    ...planeWave,
    delta: 0.6
  })
];

/** The two statements about diffusion that fail as our copy of the paper prints them. */
export const diffusionMisprints: Identity[] = [
  {
    id: "green-as-printed",
    label: "Eq. 21",
    statement: "∂G/∂t = −∇²G",
    method: "the sign of ∇²G is wrong",
    sides(s) {
      const [inTime, inSpace] = greenFlow(s);
      return [inTime, -inSpace];
    }
  },
  {
    id: "plane-wave-as-printed",
    label: "Plane wave",
    statement: "S = exp(−k²t)",
    method: "Eq. 7 gives S = exp(k²t − d/2)",
    sides: () => [diffuseByQuadrature(planeWave, place, time).S, Math.exp(-(planeWave.k ** 2) * time)]
  }
];
