import {html} from "htl";
import {isExplained} from "../../src/lib/errors.js";
import {button, type Control} from "../core/controls.js";
import {errorMessage} from "../core/layout.js";
import {styled} from "../core/styles.js";

const CSS = `
.bs-step > h2 { max-width: none; margin-block: 1.6em 0.6em; }
.bs-step p { max-width: 46rem; margin: 8px 0; overflow-wrap: anywhere; }
.bs-step summary { cursor: pointer; font-size: 13px; color: var(--bs-accent); margin-bottom: 8px; width: fit-content; }
.bs-step :is(.bs-field input, textarea) { font: inherit; color: inherit; background: var(--bs-paper); border: 1px solid color-mix(in srgb, currentColor 32%, transparent); border-radius: 5px; min-height: 28px; min-width: 0; padding: 2px 6px; }
.bs-step textarea { display: block; width: 100%; max-width: 46rem; margin: 4px 0 12px; font-family: var(--monospace, monospace); }
.bs-step ::placeholder { color: var(--bs-muted); font-style: italic; }
.bs-step select { max-width: 16rem; }
.bs-step .bs-error { margin-block: 8px; }
`;

/** One titled part of the workbench. */
export function step(title: string, ...content: (Node | null | undefined)[]): HTMLElement {
  return styled(
    html`<section class="bs-step">
      <h2>${title}</h2>
      ${content}
    </section>`,
    CSS
  );
}

export function hint(...content: (string | Node)[]): HTMLElement {
  return html`<p class="bs-muted">${content}</p>`;
}

function field<Value>(label: string, input: HTMLInputElement, get: () => Value): Control<Value> {
  const element = html`<label class="bs-control bs-field"><span>${label}</span>${input}</label>`;
  return Object.defineProperty(element, "value", {get}) as Control<Value>;
}

/** A line of text, whose value is undefined while it is empty. */
export function textField(label: string, {value = "", placeholder = "", size = 12} = {}): Control<string | undefined> {
  const input = html<HTMLInputElement>`<input
    type="text"
    spellcheck="false"
    style="width: ${size}ch"
    ${{value, placeholder}}
  />`;
  return field(label, input, () => input.value.trim() || undefined);
}

/** A number, whose value is undefined while it is empty. */
export function numberField(label: string, value?: number, placeholder = ""): Control<number | undefined> {
  const input = html<HTMLInputElement>`<input type="number" step="any" style="width: 6.5em" ${{value, placeholder}} />`;
  return field(label, input, () => (input.value === "" ? undefined : input.valueAsNumber));
}

/** A button that opens the system's file chooser. */
export function fileButton(label: string, onFiles: (files: File[]) => void, {multiple = false} = {}): HTMLElement {
  const input = html<HTMLInputElement>`<input type="file" hidden aria-label=${label} ${{multiple}} />`;
  input.onchange = (event) => {
    event.stopPropagation();
    const files = [...input.files!];
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  return html`<span>${button(label, () => input.click())}${input}</span>`;
}

/** The control that stands for each flag that the reader's messages speak of. */
const CONTROLS: [RegExp, string][] = [
  [/--x and --y/g, "the lists x and y"],
  [/--columns/g, "“Coordinates”"],
  [/--sample ""/g, "“Samples by: none”"],
  [/--sample/g, "“Samples by”"],
  [/--type/g, "“Types from”"],
  [/--where/g, "“Keep rows where”"],
  [/--skip-invalid/g, "“Drop invalid rows”"],
  [/--decimal \. or --decimal ,/g, "the “Decimal mark”."],
  [/--sheet/g, "“Sheet”"],
  [/--projection (equal-area|flat|none)/g, "“Projection: $1”"],
  [/--window annotations/g, "“Outline: the file's annotations”"],
  [/ \(--pixel-size\)/g, ""]
];

/** A message of the reader, naming the page's controls in place of the command line's flags. */
export function inPageTerms(message: string): string {
  return CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), message);
}

/** `errorMessage`, in the page's terms. */
export function problem(error: unknown): HTMLElement {
  return errorMessage(isExplained(error) ? inPageTerms(error.message) : error);
}
