import katex from "katex";

const tex = String.raw;
const inScale = (field: string) => tex`q\,\partial_q ${field}`;
const offset = tex`(\mathbf x-\mathbf y)`;

/** Each identity's statement in TeX, by its id. */
const FORMULAS: Record<string, string> = {
  mass: tex`(q/\pi)^{d/2}\int\psi\,d\mathbf x = \sum I_i = N`,
  density: tex`\log\psi = \log\sum I_i\,e^{-qr_i^2}`,
  semigroup: tex`\left(\frac{q_1+q_2}{\pi}\right)^{d/2}(K_{q_1}*\psi_{q_2})/\psi_q = 1`,
  probability: tex`\sum I_i\,K(\mathbf x-\mathbf y_i)/\psi = 1`,
  potential: tex`-${inScale(tex`\log\psi`)} = q\langle r^2\rangle = V`,
  recovery: tex`\log\psi = \log N - \int_0^q V_p\,dp/p`,
  schrodinger: tex`-\nabla^2\psi/(4q\psi) + V = d/2`,
  entropy: tex`-\langle\log p\rangle = \log\psi + V`,
  "weight-shape": tex`WS/\psi = 1`,
  "drift-field": tex`-\nabla\log\psi = 2q\langle\mathbf x-\mathbf y\rangle = \mathbf D`,
  "potential-gradient": tex`\nabla V = \mathbf D + V\mathbf D - \mathbf E`,
  "entropy-gradient": tex`\nabla H = V\mathbf D - \mathbf E`,
  "scale-gradient": tex`${inScale(tex`\mathbf D`)} = \nabla V`,
  "mode-drift": tex`q\,d\mathbf x/dq = -(\nabla\mathbf D)^{-1}\nabla V`,
  indicator: tex`U = (2q\langle\mathbf x-\mathbf y\rangle)^2`,
  "indicator-slope": tex`${inScale("U")} = 2\,\mathbf D\cdot\nabla V`,
  "mean-potential": tex`(q/\pi)^{d/2}\int\psi V\,d\mathbf x = Nd/2`,
  green: tex`\int G\,d\mathbf x = 1,\quad G = (q/\pi)^{d/2}e^{-qx^2}`,
  "green-diffuses": tex`\partial_t G = \nabla^2 G`,
  diffusion: tex`\partial_t\varphi = \nabla^2\varphi,\quad \varphi = (4\pi t)^{-d/2}\psi`,
  "potential-in-time": tex`v_t = V_q,\quad h_t = H_q,\quad t = 1/4q`,
  "point-source": tex`V = x^2/4t,\quad W = 1`,
  step: tex`\psi = \sqrt{\pi t}\,\bigl[\operatorname{erf}\frac{x}{\sqrt{4t}} - \operatorname{erf}\frac{x-L}{\sqrt{4t}}\bigr]`,
  "plane-wave": tex`\varphi = e^{ikx-k^2t},\quad V = d/2 - k^2t`,
  "wave-packet": tex`\varphi = s^{-d/2}e^{(ikx - k^2t - \Delta^2x^2/2)/s}`,
  "density-slope": tex`${inScale(tex`\psi`)} = -V\psi`,
  "density-gradient": tex`\nabla\psi = -\mathbf D\psi`,
  "mean-gradient": tex`\nabla\langle f\rangle = \mathbf D\langle f\rangle + \langle\nabla f\rangle - 2q\langle${offset}f\rangle`,
  "mean-slope": tex`${inScale(tex`\langle f\rangle`)} = V\langle f\rangle + \langle ${inScale("f")}\rangle - q\langle r^2f\rangle`,
  "potential-slope": tex`${inScale("V")} = V + V^2 - M`,
  "third-moment-slope": tex`${inScale(tex`\mathbf E`)} = 2\mathbf E + V\mathbf E - 2q^3\langle${offset}r^4\rangle`,
  "gradient-slope": tex`${inScale(tex`\nabla V`)} = (1+V)\nabla V + \mathbf D(V+V^2-M) - ${inScale(tex`\mathbf E`)}`,
  "low-resolution": tex`\psi/N \to 1 - q\,\overline{r^2},\quad H \to \log N`,
  "recovery-as-printed": tex`\log\psi = -\int_0^q V_p\,dp/p`,
  "mean-potential-as-printed": tex`(q/\pi)^{d/2}\int\psi V\,d\mathbf x = d/2`,
  "green-as-printed": tex`\partial_t G = -\nabla^2 G`,
  "plane-wave-as-printed": tex`S = e^{-k^2t}`
};

/** The statements as HTML, so that the page needs no typesetter. */
export function typesetIdentities(): Record<string, string> {
  return Object.fromEntries(Object.entries(FORMULAS).map(([id, formula]) => [id, katex.renderToString(formula)]));
}
