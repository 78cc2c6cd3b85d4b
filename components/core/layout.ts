import {html} from "htl";
import {isExplained} from "../../src/lib/errors.js";
import {styled} from "./styles.js";

const GAP = 16;

/** The width of each of `count` panels that share `width`. They wrap to more rows rather than go below `least`. */
export function panelWidth(width: number, count: number, least = 220): number {
  const fitting = Math.max(1, Math.min(count, Math.floor((width + GAP) / (least + GAP))));
  const columns = Math.ceil(count / Math.ceil(count / fitting));
  return Math.floor((width - GAP * (columns - 1)) / columns);
}

/** Panels side by side, wrapping. Size them with `panelWidth`. */
export function panels(...children: Node[]): HTMLElement {
  return styled(html`<div class="bs-panels">${children}</div>`);
}

/** A titled panel. It is as wide as its widest picture, and its text wraps. */
export function panel(title: string | Node, ...children: (Node | null | undefined)[]): HTMLElement {
  const element = html`<div style="width: min-content">
    <div class="bs-panel-title">${title}</div>
    ${children}
  </div>`;
  for (const svg of element.querySelectorAll<SVGElement>(":scope > svg, :scope > figure > svg")) {
    svg.style.maxWidth = "none";
  }
  return styled(element);
}

/** A row of labelled values. */
export function readout(entries: readonly (readonly [label: string | Node, value: string | Node])[]): HTMLElement {
  const items = entries.map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`
  );
  return styled(html`<dl class="bs-readout">${items}</dl>`);
}

/** Shows an error in place of a result. One that is not the input's fault goes to the console too. */
export function errorMessage(error: unknown): HTMLElement {
  if (typeof error !== "string" && !isExplained(error)) console.error(error);
  return styled(html`<div class="bs-error" role="alert">${error instanceof Error ? error.message : error}</div>`);
}

/** A label such as "H_db − log N", with its subscripts lowered. */
export function subscripted(label: string): DocumentFragment {
  return html.fragment`${label.split(/_([a-z]+)/).map((part, i) => (i % 2 ? html`<sub>${part}</sub>` : part))}`;
}
