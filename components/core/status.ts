import {html} from "htl";
import {styled} from "./styles.js";

/** How a figure or claim stands to its paper. */
export const STATUSES = {
  reproduced: {label: "Reproduced", colour: "#009e73", meaning: "Computed here as the paper states it."},
  reconstructed: {label: "Reconstructed", colour: "#0072b2", meaning: "The paper implies it but does not state it."},
  "stand-in": {label: "Stand-in data", colour: "#e69f00", meaning: "The paper's method, on other data than its own."},
  ours: {label: "Ours", colour: "#cc79a7", meaning: "It goes beyond the papers."}
};

export type Status = keyof typeof STATUSES;

/** A figure, equation or claim of one of the papers, and what was measured of it. */
export interface Claim {
  paper: "voronoi-markov" | "parzen";
  kind: "figure" | "equation" | "claim";
  /** As the paper names it: "Figure 2a", "Eq. 7", "Appendix B". */
  label: string;
  /** What the paper says, in one plain sentence. */
  statement: string;
  status: Status;
  /** Where the site shows it, from the site's root: "/parzen/fields#replicas". */
  link: string;
  /** What was measured, in words and computed numbers. */
  result: string;
  /** Whether the measurement bears the statement out. Left out where nothing is put to a test. */
  holds?: boolean | "partly";
}

const CSS = `
.bs.bs-status { font-size: 11px; font-weight: 600; white-space: nowrap; padding: 1px 8px; border-radius: 9px; border: 1px solid var(--mark); background: color-mix(in srgb, var(--mark) 12%, transparent); }
`;

/** A small mark that names a status. */
export function statusMark(status: Status): HTMLElement {
  const {label, colour, meaning} = STATUSES[status];
  return styled(html`<span class="bs-status" style="--mark: ${colour}" title=${meaning}>${label}</span>`, CSS);
}
