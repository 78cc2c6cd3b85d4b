import {button} from "./controls.js";
import {errorMessage} from "./layout.js";

/** Hands `contents` to the reader as a file. */
export function download(name: string, contents: Blob | string): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** JSON with typed arrays as plain ones. */
export function formatJson(result: unknown): string {
  return JSON.stringify(result, (_key, value) => (ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value));
}

/** A button that makes a file when it is pressed and saves it, or says why it could not. */
export function saveButton(label: string, make: () => File | Promise<File>): HTMLButtonElement {
  let problem: HTMLElement | undefined;
  const element = button(label, async () => {
    problem?.remove();
    element.style.cursor = "progress";
    try {
      const file = await make();
      download(file.name, file);
    } catch (error) {
      if ((error as Error).name !== "AbortError") element.parentNode?.append((problem = errorMessage(error)));
    }
    element.style.cursor = "";
  });
  return element;
}
