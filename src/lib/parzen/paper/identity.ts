import type {Setting} from "./setting.js";

/** A relation of Horn's paper, with two separate computations for its sides. */
export interface Identity {
  id: string;
  /** As the paper names it. */
  label: string;
  /** The relation, in plain text. */
  statement: string;
  /** How the two sides are found. */
  method: string;
  /** The power of length by which the sides are divided: 1 for a gradient. By default 0. */
  perLength?: number;
  sides(setting: Setting): [left: number | Iterable<number>, right: number | Iterable<number>];
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return Array.from(a).reduce((sum, value, k) => sum + value * b[k], 0);
}
