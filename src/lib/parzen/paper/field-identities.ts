import {integral} from "./calculus.js";
import {type Identity, dot} from "./identity.js";
import {measuredDrift, modeDrift, nearestMode} from "./scale-change.js";
import type {Setting} from "./setting.js";

/** −⟨log p⟩, with p = K/ψ. */
const entropy = (s: Setting, x = s.x) => {
  const logPsi = Math.log(s.psi(x)) + s.logUnit;
  return -s.mean((_, energy) => -energy - logPsi, x);
};
const normaliser = (s: Setting) => (s.q / Math.PI) ** (s.d / 2);
const potentialOverScales = (s: Setting) =>
  integral((t) => [s.fields(s.x, s.sigma * Math.exp(-t / 2)).V], -36, 0, 0.25)[0];
const potentialOverSpace = (s: Setting) => normaliser(s) * s.integrate((_, logPsi, V) => Math.exp(logPsi) * V, s.sigma);

/** Eq. 1–19. */
export const fieldIdentities: Identity[] = [
  {
    id: "mass",
    label: "Eq. 1",
    statement: "(q/π)^(d/2) ∫ψ dx = Σ Iᵢ = N",
    method: "quadrature; the weights added up",
    sides(setting) {
      const s = setting.planar();
      return [normaliser(s) * s.integrate((_, logPsi) => Math.exp(logPsi), s.sigma), s.N];
    }
  },
  {
    id: "density",
    label: "Eq. 2, 3",
    statement: "log ψ = log Σ Iᵢ exp(−q rᵢ²)",
    method: "the library’s field; the plain sum",
    sides: (s) => [s.here.logPsi, Math.log(s.psi()) + s.logUnit]
  },
  {
    id: "semigroup",
    label: "Eq. 4",
    statement: "((q₁ + q₂)/π)^(d/2) ∫K₁(x − z) ψ₂(z) dz / ψ(x) = 1",
    method: "quadrature, with σ₁ = 0.8σ and σ₂ = 0.6σ; the plain sum",
    sides(setting) {
      const s = setting.planar();
      const [q1, q2] = [s.q / 0.64, s.q / 0.36];
      const term = (z: number[], logPsi: number) => {
        const offset = s.vector((k) => z[k] - s.x[k]);
        return Math.exp(logPsi - s.logUnit - q1 * dot(offset, offset));
      };
      const blurred = s.integrate(term, 0.6 * s.sigma, (7 + Math.sqrt(2 * s.here.V)) * s.sigma);
      return [((q1 + q2) / Math.PI) ** (s.d / 2) * blurred, s.psi()];
    }
  },
  {
    id: "probability",
    label: "Eq. 5, 6",
    statement: "Σ Iᵢ pᵢ = 1, with pᵢ = K(x − yᵢ)/ψ",
    method: "the plain sum over the library’s ψ",
    sides: (s) => [s.psi(), 1]
  },
  {
    id: "potential",
    label: "Eq. 7",
    statement: "−q ∂ log ψ/∂q = q⟨r²⟩ = V",
    method: "differences in q; the library’s field",
    sides: (s) => [s.scaleSlope((sigma) => -Math.log(s.psi(s.x, sigma))), s.here.V]
  },
  {
    id: "recovery",
    label: "Eq. 8",
    statement: "log ψ = log N − ∫₀^q V dp/p",
    method: "the plain sum; quadrature of V over log p",
    sides: (s) => [Math.log(s.psi()) + s.logUnit, Math.log(s.N) - potentialOverScales(s)]
  },
  {
    id: "schrodinger",
    label: "Eq. 9",
    statement: "−∇²ψ/(4qψ) + V = d/2",
    method: "second differences in x, and the library’s V",
    sides: (s) => [-s.laplacian((x) => s.psi(x)) / (4 * s.q * s.psi()) + s.here.V, s.d / 2]
  },
  {
    id: "entropy",
    label: "Eq. 10, 11",
    statement: "−⟨log p⟩ = log ψ + V",
    method: "the plain sum; the library’s fields",
    sides: (s) => [entropy(s), s.here.logPsi + s.here.V]
  },
  {
    id: "weight-shape",
    label: "Eq. 12",
    statement: "W S/ψ = 1, with W = exp H and S = exp(−V)",
    method: "the library’s H, and plain sums for V and ψ",
    sides: (s) => [Math.exp(s.here.H - s.potential() - s.logUnit) / s.psi(), 1]
  },
  {
    id: "drift-field",
    label: "Eq. 13",
    statement: "−∇log ψ = 2q⟨x − y⟩ = D",
    method: "differences in x; the library’s field",
    perLength: 1,
    sides: (s) => [s.gradient((x) => -Math.log(s.psi(x))), s.here.D]
  },
  {
    id: "potential-gradient",
    label: "Eq. 14",
    statement: "∇V = D + VD − E",
    method: "differences in x; the library’s fields",
    perLength: 1,
    sides: (s) => [s.gradient((x) => s.potential(x)), s.vector((k) => (1 + s.here.V) * s.here.D[k] - s.here.E[k])]
  },
  {
    id: "entropy-gradient",
    label: "Eq. 15",
    statement: "∇H = VD − E",
    method: "differences in x; the library’s fields",
    perLength: 1,
    sides: (s) => [s.gradient((x) => entropy(s, x)), s.vector((k) => s.here.V * s.here.D[k] - s.here.E[k])]
  },
  {
    id: "scale-gradient",
    label: "Eq. 16",
    statement: "q ∂D/∂q = ∇V",
    method: "differences in q; differences in x",
    perLength: 1,
    sides: (s) => [s.scaleSlope((sigma) => s.fields(s.x, sigma).D), s.gradient((x) => s.potential(x))]
  },
  {
    id: "mode-drift",
    label: "From Eq. 16",
    statement: "q dx/dq = −(∇D)⁻¹∇V at a mode of ψ",
    method: "the mode found again at nearby q; the Hessian",
    perLength: -1,
    sides(s) {
      const mode = nearestMode(s.cloud, s.x, s.sigma);
      return [measuredDrift(s.cloud, mode, s.sigma), modeDrift(s.cloud, mode, s.sigma)];
    }
  },
  {
    id: "indicator",
    label: "Eq. 17",
    statement: "U = (2q⟨x − y⟩)²",
    method: "the library’s field; the plain sum",
    perLength: 2,
    sides(s) {
      const D = s.vector((k) => 2 * s.q * s.mean((offset) => offset[k]));
      return [s.here.U, dot(D, D)];
    }
  },
  {
    id: "indicator-slope",
    label: "Eq. 18",
    statement: "q ∂U/∂q = 2 D·∇V",
    method: "differences in q; the library’s fields",
    perLength: 2,
    sides: (s) => [s.scaleSlope((sigma) => s.fields(s.x, sigma).U), 2 * dot(s.here.D, s.here.gradV)]
  },
  {
    id: "mean-potential",
    label: "Eq. 19",
    statement: "(q/π)^(d/2) ∫ψV dx = N d/2",
    method: "quadrature; the weights added up",
    sides: (s) => [potentialOverSpace(s.planar()), (s.N * s.planar().d) / 2]
  }
];

/** The two equations that the paper prints for a total weight of 1. */
export const fieldMisprints: Identity[] = [
  {
    id: "recovery-as-printed",
    label: "Eq. 8",
    statement: "log ψ = −∫₀^q V dp/p",
    method: "holds only when N = 1",
    sides: (s) => [s.here.logPsi, -potentialOverScales(s)]
  },
  {
    id: "mean-potential-as-printed",
    label: "Eq. 19",
    statement: "(q/π)^(d/2) ∫ψV dx = d/2",
    method: "holds only when N = 1",
    sides: (s) => [potentialOverSpace(s.planar()), s.planar().d / 2]
  }
];
