import {html} from "htl";
import {formatNumber} from "./format.js";
import {styled} from "./styles.js";

/** An element with a `value`, which sends `input` events. Framework's `view` takes one. */
export type Control<Value> = HTMLElement & {value: Value};

/** Choices as values, or as pairs of a label and a value. */
export type Choices<Value> = readonly (Value | readonly [label: string, value: Value])[];

const CSS = `
.bs-controls { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 24px; margin: 0 0 12px; }
.bs-control { display: inline-flex; align-items: center; gap: 4px 8px; max-width: 100%; min-height: 28px; font-size: 13px; }
.bs-control > span:first-child { color: var(--bs-muted); flex: none; max-width: 100%; }
.bs-control input { accent-color: var(--bs-accent); margin: 0; }
.bs-control input[type="range"] { width: 170px; min-width: 60px; height: 24px; }
.bs-control output { min-width: 5.5ch; font-variant-numeric: tabular-nums; white-space: nowrap; }
.bs-control select, .bs-button { font: inherit; color: inherit; background: var(--bs-paper); border: 1px solid color-mix(in srgb, currentColor 32%, transparent); border-radius: 5px; min-height: 28px; min-width: 0; padding: 2px 6px; }
.bs.bs-button { font-size: 13px; padding: 2px 12px; cursor: pointer; }
.bs-button:hover:enabled { background: var(--bs-wash); }
.bs-button:disabled { opacity: 0.5; cursor: default; }
.bs-choice { flex-wrap: wrap; }
.bs-choice > div { display: flex; flex-wrap: wrap; gap: 2px; padding: 2px; border-radius: 7px; background: var(--bs-wash); }
.bs-choice label { position: relative; padding: 3px 10px; border-radius: 5px; }
.bs-choice input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
.bs-choice label:has(:checked) { background: var(--bs-paper); box-shadow: 0 0 0 1px var(--bs-accent); color: var(--bs-accent); }
.bs-choice label:has(:focus-visible) { outline: 2px solid var(--bs-accent); outline-offset: 1px; }
@media print { .bs-button { display: none; } }
`;

function control<Value>(element: HTMLElement, get: () => Value, set: (value: Value) => void, initial: Value) {
  set(initial);
  return Object.defineProperty(styled(element, CSS), "value", {get, set}) as Control<Value>;
}

function pairs<Value>(choices: Choices<Value>): (readonly [string, Value])[] {
  return choices.map((item) => (Array.isArray(item) ? (item as [string, Value]) : [String(item), item as Value]));
}

export interface SliderOptions {
  label: string;
  min: number;
  max: number;
  value?: number;
  /** Values are rounded to a multiple of this. By default there are 200 positions. */
  step?: number;
  /** Spaces the positions evenly in the logarithm. */
  log?: boolean;
  format?: (value: number) => string;
}

/** A slider that shows its value. */
export function slider({
  label,
  min,
  max,
  value = min,
  step,
  log,
  format = formatNumber
}: SliderOptions): Control<number> {
  const positions = step && !log ? Math.round((max - min) / step) : 200;
  const warp = log ? Math.log : Number;
  const input = html<HTMLInputElement>`<input type="range" min="0" max=${positions} aria-label=${label} />`;
  const output = html`<output aria-hidden="true"></output>`;
  function show(next: number) {
    value = next;
    input.setAttribute("aria-valuetext", (output.textContent = format(value)));
  }
  input.addEventListener("input", () => {
    const t = input.valueAsNumber / positions;
    const exact = log ? min * (max / min) ** t : min + t * (max - min);
    show(Number((step ? min + Math.round((exact - min) / step) * step : exact).toPrecision(12)));
  });
  function set(next: number) {
    input.value = String((positions * (warp(next) - warp(min))) / (warp(max) - warp(min)));
    show(next);
  }
  return control(html`<div class="bs-control"><span>${label}</span>${input}${output}</div>`, () => value, set, value);
}

/** A drop-down list. */
export function select<Value>(choices: Choices<Value>, {label, value}: {label: string; value?: Value}): Control<Value> {
  const items = pairs(choices);
  const input = html<HTMLSelectElement>`<select aria-label=${label}></select>`;
  for (const [text] of items) input.add(new Option(text));
  return control(
    html`<div class="bs-control"><span>${label}</span>${input}</div>`,
    () => items[input.selectedIndex][1],
    (next) => void (input.selectedIndex = indexOf(items, next)),
    value as Value
  );
}

function indexOf<Value>(items: (readonly [string, Value])[], value: Value): number {
  const index = items.findIndex((item) => item[1] === value);
  return Math.max(0, index);
}

let groups = 0;

/** A row of radio buttons, for a handful of choices. */
export function choice<Value>(choices: Choices<Value>, {label, value}: {label: string; value?: Value}): Control<Value> {
  const items = pairs(choices);
  const name = `bs-choice-${++groups}`;
  const inputs = items.map(() => html<HTMLInputElement>`<input type="radio" name=${name} />`);
  const options = items.map(([text], i) => html`<label>${inputs[i]}${text}</label>`);
  return control(
    html`<div class="bs-control bs-choice" role="radiogroup" aria-label=${label}>
      <span>${label}</span>
      <div>${options}</div>
    </div>`,
    () => items[inputs.findIndex((input) => input.checked)][1],
    (next) => void (inputs[indexOf(items, next)].checked = true),
    value as Value
  );
}

/** A check box. */
export function toggle({label, value = false}: {label: string; value?: boolean}): Control<boolean> {
  const input = html<HTMLInputElement>`<input type="checkbox" />`;
  const element = html`<label class="bs-control">${input}${label}</label>`;
  return control(
    element,
    () => input.checked,
    (next) => void (input.checked = next),
    value
  );
}

/** A button that calls `onClick`. */
export function button(label: string, onClick: () => unknown): HTMLButtonElement {
  const element = html<HTMLButtonElement>`<button type="button" class="bs-button" onclick=${onClick}>${label}</button>`;
  return styled(element, CSS);
}

/** A button whose value counts its clicks, from `value`. It suits a seed. */
export function counter({label, value = 0}: {label: string; value?: number}): Control<number> {
  const element: HTMLElement = html`<span class="bs-control">${button(label, step)}</span>`;
  function step() {
    value++;
    element.dispatchEvent(new Event("input", {bubbles: true}));
  }
  return control(
    element,
    () => value,
    (next) => void (value = next),
    value
  );
}

/** A row of controls that wraps. Downloaded pictures leave it out. */
export function controlRow(...controls: (Node | null | undefined)[]): HTMLElement {
  return styled(html`<div class="bs-controls">${controls}</div>`, CSS);
}
