import {html} from "htl";
import {type Control, button, styled} from "../kit.js";

/** A button that picks a file, which is then the control's value. `dropOn` makes an element take dropped files too. */
export function fileChoice(
  label: string,
  accept: string
): Control<File | undefined> & {dropOn(target: HTMLElement): void} {
  const input = html<HTMLInputElement>`<input type="file" accept=${accept} hidden />`;
  const name = html`<span class="bs-muted" style="overflow-wrap: anywhere"></span>`;
  const clear = button("Remove", () => take(undefined));
  const element = styled(
    html`<div class="bs-control">${button(label, () => input.click())}${name}${clear}${input}</div>`
  );
  function take(file: File | undefined) {
    control.value = file;
    name.textContent = file?.name ?? "";
    clear.hidden = !file;
    element.dispatchEvent(new Event("input", {bubbles: true}));
  }
  function dropOn(target: HTMLElement) {
    target.addEventListener("dragover", (event) => event.preventDefault());
    target.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files[0]) take(event.dataTransfer.files[0]);
    });
  }
  const control = Object.assign(element, {value: undefined as File | undefined, dropOn});
  clear.hidden = true;
  input.addEventListener("input", (event) => {
    event.stopPropagation();
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  return control;
}
