import {InputError} from "../../errors.js";
import {limits} from "../limits.js";
import {type DecimalMark, isComma, parseNumber, scanDecimal} from "../numbers.js";
import type {Row} from "../table.js";
import type {Source} from "../types.js";
import {readBytes} from "./bytes.js";

/** A source's text in blocks of whole lines. Each block ends with `newline`. */
export async function* readLines(source: Source, newline: string): AsyncGenerator<{text: string; done: number}> {
  const decoder = new TextDecoder();
  let buffer = new Uint8Array(0);
  let held = 0;
  for await (const {bytes, done} of readBytes(source)) {
    // One byte is kept spare, for a last line that has no end.
    if (held + bytes.length >= buffer.length) {
      const larger = new Uint8Array(2 * (held + bytes.length));
      larger.set(buffer.subarray(0, held));
      buffer = larger;
    }
    buffer.set(bytes, held);
    const last = bytes.lastIndexOf(newline.charCodeAt(0));
    const end = last < 0 ? 0 : held + last + 1;
    held += bytes.length;
    if (end > 0) {
      yield {text: decoder.decode(buffer.subarray(0, end)), done};
      buffer.copyWithin(0, end, held);
      held -= end;
    } else if (held > limits.rowBytes) {
      throw new InputError(`${source.name} has a line of over 16 MB, so it is not a table. Export it as CSV.`);
    }
  }
  if (held === 0) return;
  buffer[held] = newline.charCodeAt(0);
  yield {text: decoder.decode(buffer.subarray(0, held + 1)), done: 1};
}

/**
 * Steps through lines that hold no quote, where a field is simply what lies between two separators. No string is made
 * for a cell until it is asked for, which is what makes tables with millions of rows or hundreds of columns quick.
 */
export class PlainRow implements Row {
  fault?: string;
  /** How many fields the line has. */
  width = 0;
  #block = "";
  /** Field k starts at `starts[k]` and ends one before `starts[k + 1]`. */
  #starts: number[] = [];
  #separator: string;
  #newline: string;
  /** Where the next separator is, kept so that no stretch of the block is searched twice. */
  #ahead = -1;
  #next = 0;
  place: () => string;

  constructor(separator: string, newline: string, place: () => string) {
    this.#separator = separator;
    this.#newline = newline;
    this.place = place;
  }

  load(block: string): void {
    this.#block = block;
    this.#next = 0;
    this.#ahead = block.indexOf(this.#separator);
  }

  /** Moves to the next line of the block, if there is one. */
  advance(): boolean {
    const block = this.#block;
    const starts = this.#starts;
    const end = block.indexOf(this.#newline, this.#next);
    if (end < 0) return false;
    let width = 0;
    let ahead = this.#ahead;
    starts[0] = this.#next;
    for (; ahead >= 0 && ahead < end; ahead = block.indexOf(this.#separator, ahead + 1)) starts[++width] = ahead + 1;
    starts[++width] = end > this.#next && block.charCodeAt(end - 1) === 13 ? end : end + 1;
    this.width = width;
    this.#ahead = ahead;
    this.#next = end + 1;
    return true;
  }

  /** Whether the line starts with a digit, and so is certainly not blank. */
  startsWithDigit(): boolean {
    const code = this.#block.charCodeAt(this.#starts[0]);
    return code >= 48 && code <= 57;
  }

  text(column: number): string {
    return column < this.width ? this.#block.slice(this.#starts[column], this.#starts[column + 1] - 1) : "";
  }

  number(column: number, mark: DecimalMark): number {
    if (column >= this.width) return NaN;
    const value = scanDecimal(this.#block, this.#starts[column], this.#starts[column + 1] - 1, isComma(mark) ? 44 : 46);
    return Number.isNaN(value) ? parseNumber(this.text(column), mark) : value;
  }
}
