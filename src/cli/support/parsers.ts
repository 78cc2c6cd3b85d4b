// Parsers for option values. Commander puts the option's name and the bad value before each message.
import {InvalidArgumentError} from "commander";

function numberThat(holds: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (!Number.isFinite(value) || !holds(value)) throw new InvalidArgumentError(`Give ${expected}.`);
    return value;
  };
}

export const positiveNumber = numberThat((value) => value > 0, "a number above 0");
export const nonNegativeNumber = numberThat((value) => value >= 0, "a number that is 0 or more");
export const integer = numberThat(Number.isSafeInteger, "a whole number");
export const positiveInteger = numberThat(
  (value) => Number.isSafeInteger(value) && value > 0,
  "a whole number above 0"
);

/** `a,b,c` as a list. */
export function list(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

/** `S` or `LO:HI:COUNT`, as the arguments of `logScales`. */
export function scaleRange(text: string): [low: number, high: number, count: number] {
  const parts = text.split(":");
  if (parts.length === 1) return [positiveNumber(text), positiveNumber(text), 1];
  if (parts.length !== 3) throw new InvalidArgumentError("Give one σ, or LO:HI:COUNT such as 0.1:2:16.");
  const [low, high] = parts.slice(0, 2).map((part) => positiveNumber(part));
  if (low > high) throw new InvalidArgumentError("LO must not be above HI.");
  return [low, high, positiveInteger(parts[2])];
}
