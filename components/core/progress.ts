import {html} from "htl";
import type {Progress} from "../../src/lib/execution.js";
import {button} from "./controls.js";
import {styled} from "./styles.js";

const CSS = `
.bs-progress { display: flex; align-items: center; gap: 10px; font-size: 12px; min-height: 28px; }
.bs-progress progress { width: 120px; accent-color: var(--bs-accent); }
`;

/** A progress bar, hidden until `update` is given some progress and again when it is given none. */
export function progressBar({onCancel}: {onCancel?: () => void} = {}): HTMLElement & {
  update(progress?: Progress): void;
} {
  const bar = html<HTMLProgressElement>`<progress aria-label="Progress"></progress>`;
  const text = html`<span></span>`;
  const element = html`<div class="bs-progress" hidden>${bar}${text}${onCancel && button("Cancel", onCancel)}</div>`;
  function update(progress?: Progress) {
    element.hidden = !progress;
    if (!progress) return;
    const {label, done, total} = progress;
    text.textContent = total > 1 ? `${label}: ${done} of ${total}` : label;
    if (total > 1) bar.value = done / total;
    else bar.removeAttribute("value");
  }
  return Object.assign(styled(element, CSS), {update});
}
