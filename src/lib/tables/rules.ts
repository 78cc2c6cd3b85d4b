import jsep from "jsep";
import {InputError} from "../errors.js";
import {findColumn} from "./columns.js";
import {limits} from "./limits.js";
import {isMissing} from "./numbers.js";
import {cleanText, type Row, type Table} from "./table.js";

/** 1 where a rule holds, 0 where it does not, and NaN where a missing value leaves it open. */
export type Rule = (row: Row) => number;

export interface RuleContext {
  table: Table;
  /** Reads a number from a cell: NaN when it is missing, and an error when it is other text. */
  number(row: Row, column: number): number;
  /** Gains each column that the rule reads. */
  wanted: Set<number>;
  /** Called with each text that a column is compared to. The function it returns is given every value that is met. */
  mention(column: number, text: string): (value: string) => void;
}

// "not" binds more loosely than a comparison, which jsep's prefix operators cannot. So it is parsed as "0 ¬ rule".
jsep.addBinaryOp("¬", 3, true);
jsep.addBinaryOp("∈", 7);
jsep.addBinaryOp("∉", 7);

const WORDS: Record<string, string> = {
  and: "&&",
  "&": "&&",
  or: "||",
  "|": "||",
  not: "0 ¬",
  "!": "0 ¬",
  in: "∈",
  "not in": "∉",
  "=": "==",
  "===": "==",
  "<>": "!=",
  "!==": "!=",
  "≠": "!=",
  "≤": "<=",
  "≥": ">=",
  "−": "-"
};

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b
};

const ORDERS: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b
};

const TOKEN =
  /^(?:`([^`]*)`|["“]([^"”]*)["”]|['‘]([^'’]*)['’]|(\d*\.?\d+(?:e[+-]?\d+)?\.?)(?![\p{L}\p{N}_])|(not\s+in\b|[\p{L}\p{N}_][\p{L}\p{N}_.]*)|[<>=!&|]+|[^])/iu;

/** The rule in jsep's syntax, with each name as `$k` for `names[k]`. A column's name needs no quotes, spaces and all. */
function translate(text: string, columns: readonly string[], names: string[]): string {
  const spaced = columns
    .filter((name) => /\p{L}/u.test(name) && /[^\p{L}\p{N}_]/u.test(name))
    .sort((a, b) => b.length - a.length);
  const reference = (name: string) => `$${names.push(name) - 1}`;
  const parts: string[] = [];
  for (let rest = cleanText(text); rest !== "";) {
    const column = spaced.find((name) => rest.startsWith(name) && !/^[\p{L}\p{N}_]/u.test(rest.slice(name.length)));
    const [token, ticked, double, single, number, word] = column ? [column, column] : TOKEN.exec(rest)!;
    const key = token.toLowerCase().replace(/\s+/, " ");
    if (ticked !== undefined) parts.push(reference(ticked));
    else if ((double ?? single) !== undefined) parts.push(JSON.stringify(double ?? single));
    else if (Object.hasOwn(WORDS, key)) parts.push(WORDS[key]);
    else if (word === undefined) parts.push(number ?? (token === "$" ? "#" : token));
    // Words in a row are one name, so that a mistyped "Cell area" is looked up whole.
    else if (parts.at(-1)?.startsWith("$")) names.push(`${names.pop()} ${word}`);
    else parts.push(reference(word));
    rest = rest.slice(token.length).trimStart();
  }
  return parts.join(" ");
}

/**
 * Turns a rule such as `CD3 > 0.5 and type != "B"` into a function of a row. The rule is parsed into a tree of
 * comparisons and arithmetic, and no part of it is ever run as code.
 */
export function compileRule(text: string, {table, number, wanted, mention}: RuleContext): Rule {
  const names: string[] = [];
  function refuse(cause: string): never {
    const syntax =
      'Write comparisons such as CD3 > 0.5 or type == "B", joined by and, or and not; put an odd column name in `backticks`.';
    throw new InputError(`The rule "${text.slice(0, 200)}" ${cause}. ${syntax}`);
  }
  const nameOf = (node: jsep.Expression) =>
    node.type === "Identifier"
      ? names[Number(String(node.name).slice(1))]
      : typeof node.value === "string"
        ? node.value
        : undefined;
  const isColumn = (node: jsep.Expression) => node.type === "Identifier" && table.columns.includes(nameOf(node)!);
  function columnOf(name: string): number {
    const column = findColumn(table, name);
    wanted.add(column);
    return column;
  }

  function value(node: jsep.Expression): Rule {
    const name = nameOf(node);
    if (name !== undefined) {
      const column = columnOf(name);
      return (row) => number(row, column);
    }
    if (typeof node.value === "number") return () => node.value as number;
    if (node.type === "UnaryExpression" && (node.operator === "-" || node.operator === "+")) {
      const [sign, operand] = [node.operator === "-" ? -1 : 1, value(node.argument as jsep.Expression)];
      return (row) => sign * operand(row);
    }
    const {operator, left, right} = node as jsep.BinaryExpression;
    if (!Object.hasOwn(ARITHMETIC, operator)) refuse("has a part that is not a column, a number or a sum of them");
    const [apply, a, b] = [ARITHMETIC[operator], value(left), value(right)];
    return (row) => apply(a(row), b(row));
  }

  function compare(test: (a: number, b: number) => boolean, left: jsep.Expression, right: jsep.Expression): Rule {
    const [a, b] = [value(left), value(right)];
    return (row) => {
      const x = a(row);
      const y = b(row);
      return Number.isNaN(x) || Number.isNaN(y) ? NaN : Number(test(x, y));
    };
  }

  function equal(left: jsep.Expression, right: jsep.Expression): Rule {
    if (isColumn(right) && !isColumn(left)) [left, right] = [right, left];
    // A number with a leading zero or more digits than a double holds is an id.
    const label = /^(0\d+|\d{16,})$/.test(String(right.raw)) ? String(right.raw) : nameOf(right);
    if (nameOf(left) === undefined || label === undefined || /^(true|false)$/i.test(label))
      return compare((a, b) => a === b, left, truth(right));
    const column = columnOf(nameOf(left)!);
    if (isColumn(right)) {
      const other = columnOf(label);
      return (row) => Number(row.text(column).trim() === row.text(other).trim());
    }
    const meet = mention(column, label);
    return (row) => {
      const cell = cleanText(row.text(column));
      meet(cell);
      return Number(cell === label);
    };
  }

  function condition(node: jsep.Expression): Rule {
    const {operator, left, right} = node as jsep.BinaryExpression;
    if (node.type !== "BinaryExpression") {
      if (nameOf(node) === undefined) refuse("is not a comparison");
      return compare((a, b) => a !== b, node, {type: "Literal", value: 0});
    }
    if (operator === "¬") return not(condition(right));
    if (operator === "&&") return both(condition(left), condition(right));
    if (operator === "||") return either(condition(left), condition(right));
    if (operator === "==") return equal(left, right);
    if (operator === "!=") return not(equal(left, right));
    if (operator === "∈" || operator === "∉") {
      const items = (right.elements ?? right.expressions ?? [right]) as jsep.Expression[];
      if (items.length === 0 || !items.every(Boolean)) refuse("has a gap in a list");
      const isAny = items.map((item) => equal(left, item)).reduce(either);
      return operator === "∈" ? isAny : not(isAny);
    }
    if (!Object.hasOwn(ORDERS, operator)) refuse("is not a comparison");
    // 0.4 < z < 0.5 means both comparisons.
    if (!Object.hasOwn(ORDERS, String(left.operator))) return compare(ORDERS[operator], left, right);
    return both(condition(left), compare(ORDERS[operator], left.right as jsep.Expression, right));
  }

  function truth(node: jsep.Expression): jsep.Expression {
    const word = nameOf(node)?.toLowerCase();
    return word === "true" || word === "false" ? {type: "Literal", value: Number(word === "true")} : node;
  }

  if (text.length > limits.ruleLength) refuse(`is over ${limits.ruleLength} characters long`);
  let tree: jsep.Expression;
  try {
    tree = jsep(translate(text, table.columns, names));
  } catch (error) {
    refuse(
      `cannot be read (${String((error as {description?: string}).description ?? "too many brackets")
        .replace(/\$\d+/g, "a name")
        .toLowerCase()})`
    );
  }
  return condition(tree);
}

function not(rule: Rule): Rule {
  return (row) => 1 - rule(row);
}

function both(a: Rule, b: Rule): Rule {
  return (row) => {
    const x = a(row);
    const y = b(row);
    return x === 0 || y === 0 ? 0 : x * y;
  };
}

function either(a: Rule, b: Rule): Rule {
  return not(both(not(a), not(b)));
}

/** The number that a rule sees in a cell that is not one: 1 or 0 for true or false, NaN if missing, else undefined. */
export function flagValue(text: string): number | undefined {
  if (isMissing(text) || /^\s*nan\s*$/i.test(text)) return NaN;
  return /^\s*(true|false)\s*$/i.test(text) ? Number(/true/i.test(text)) : undefined;
}
