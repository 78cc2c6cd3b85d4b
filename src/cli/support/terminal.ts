import type {Progress} from "../../lib/execution.js";

/** Jobs shorter than this, in milliseconds, show no progress. */
const PATIENCE = 1000;

let lastShown = performance.now() + PATIENCE;
let lineIsOpen = false;

/** `text` with its control characters spelled out, so that a label in a file cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Wipes the progress line, if one is showing. */
export function clearProgress(): void {
  if (lineIsOpen) process.stderr.write("\r\x1b[K");
  lineIsOpen = false;
}

/** Tells the user something on standard error, apart from the results. */
export function note(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

/** Shows progress on standard error: as one changing line in a terminal, and as a line every five seconds in a log. */
export function showProgress({label, done, total}: Progress): void {
  if (done === total) return clearProgress();
  const now = performance.now();
  if (now - lastShown < (process.stderr.isTTY ? 100 : 5000)) return;
  lastShown = now;
  const text = `${label}: ${done} of ${total} (${Math.floor((100 * done) / total)}%)`;
  if (!process.stderr.isTTY) return note(text);
  process.stderr.write(`\r${printable(text)}\x1b[K`);
  lineIsOpen = true;
}
