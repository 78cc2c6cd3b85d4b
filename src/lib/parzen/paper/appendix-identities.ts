import type {Identity} from "./identity.js";
import {lowResolution} from "./low-resolution.js";
import type {Setting} from "./setting.js";

/** ⟨f⟩ is tested on f = q r² + (x − y)₁/σ, which depends on both x and q. */
const sample = (sigma: number) => (offset: number[], energy: number) => energy + offset[0] / sigma;
const slopeOfE = (s: Setting) =>
  s.vector((k) => (2 + s.here.V) * s.here.E[k] - 2 * s.q * s.mean((offset, energy) => offset[k] * energy ** 2));
const slopeOfV = ({here: {V, M}}: Setting) => V + V * V - M;

/** The appendix. */
export const appendixIdentities: Identity[] = [
  {
    id: "density-slope",
    label: "Appendix",
    statement: "q ∂ψ/∂q = −Vψ",
    method: "differences in q; the library’s field; both over ψ",
    sides: (s) => [s.scaleSlope((sigma) => s.psi(s.x, sigma)), -s.here.V]
  },
  {
    id: "density-gradient",
    label: "Appendix",
    statement: "∇ψ = −Dψ",
    method: "differences in x; the library’s field; both over ψ",
    perLength: 1,
    sides: (s) => [s.gradient((x) => s.psi(x)), s.vector((k) => -s.here.D[k])]
  },
  {
    id: "mean-gradient",
    label: "Appendix",
    statement: "∇⟨f⟩ = D⟨f⟩ + ⟨∇f⟩ − 2q⟨(x − y) f⟩",
    method: "differences in x; plain sums; for f = q r² + (x − y)₁/σ",
    perLength: 1,
    sides(s) {
      const f = sample(s.sigma);
      const rest = (k: number) => s.mean((offset, energy) => 2 * s.q * offset[k] * (1 - f(offset, energy)));
      return [
        s.gradient((x) => s.mean(f, x)),
        s.vector((k) => s.here.D[k] * s.mean(f) + (k === 0 ? 1 / s.sigma : 0) + rest(k))
      ];
    }
  },
  {
    id: "mean-slope",
    label: "Appendix",
    statement: "q ∂⟨f⟩/∂q = V⟨f⟩ + ⟨q ∂f/∂q⟩ − q⟨r² f⟩",
    method: "differences in q; plain sums; for the same f",
    sides(s) {
      const f = sample(s.sigma);
      const rest = s.mean((offset, energy) => energy + offset[0] / (2 * s.sigma) - energy * f(offset, energy));
      return [s.scaleSlope((sigma) => s.mean(sample(sigma), s.x, sigma)), s.here.V * s.mean(f) + rest];
    }
  },
  {
    id: "potential-slope",
    label: "Appendix",
    statement: "q ∂V/∂q = V + V² − M",
    method: "differences in q; the library’s fields",
    sides: (s) => [s.scaleSlope((sigma) => s.potential(s.x, sigma)), slopeOfV(s)]
  },
  {
    id: "third-moment-slope",
    label: "Appendix",
    statement: "q ∂E/∂q = 2E + VE − 2q³⟨(x − y) r⁴⟩",
    method: "differences in q; the library’s fields and a plain sum",
    perLength: 1,
    sides: (s) => [s.scaleSlope((sigma) => s.fields(s.x, sigma).E), slopeOfE(s)]
  },
  {
    id: "gradient-slope",
    label: "Appendix",
    statement: "q ∂∇V/∂q = (1 + V)∇V + D(V + V² − M) − q ∂E/∂q",
    method: "differences in q; the two rows above",
    perLength: 1,
    sides(s) {
      const {V, D, gradV} = s.here;
      const right = slopeOfE(s).map((ofE, k) => (1 + V) * gradV[k] + D[k] * slopeOfV(s) - ofE);
      return [s.scaleSlope((sigma) => s.fields(s.x, sigma).gradV), right];
    }
  },
  {
    id: "low-resolution",
    label: "Appendix",
    statement: "ψ/N → 1 − q × the mean of r², and H → log N, as q → 0",
    method: "the library’s fields; the limits; where q × the mean of r² is 10⁻⁴",
    sides(s) {
      const [{expectedShare: atSigma}] = lowResolution(s.cloud, s.x, [s.sigma]);
      const wide = s.sigma * Math.max(1, Math.sqrt((1 - atSigma) / 1e-4));
      const [{share, expectedShare, H, logN}] = lowResolution(s.cloud, s.x, [wide]);
      return [
        [share, H],
        [expectedShare, logN]
      ];
    }
  }
];
