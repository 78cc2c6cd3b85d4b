import {InputError} from "../errors.js";
import {suggestNames} from "./names.js";
import type {DecimalMark} from "./numbers.js";
import {compileRule, flagValue, type Rule, type RuleContext} from "./rules.js";
import type {Row, Table} from "./table.js";
import type {ReadOptions} from "./types.js";

/** The classes that rules name, by column, and the values met there. Files that are read together share one. */
export type Mentions = Map<string, {named: Set<string>; met: Set<string>; found: Set<string>}>;

export interface Filters {
  where?: Rule;
  /** The name of the first phenotype that a row has. */
  phenotype?: (row: Row) => string;
  wanted: number[];
}

/** Compiles the `where` and `phenotypes` options for one table. */
export function compileFilters(
  table: Table,
  {where, phenotypes}: ReadOptions,
  mark: DecimalMark,
  mentions: Mentions
): Filters {
  const context: RuleContext = {
    table,
    wanted: new Set(),
    number(row, column) {
      const value = row.number(column, mark);
      const flag = Number.isNaN(value) ? flagValue(row.text(column)) : value;
      if (flag !== undefined) return flag;
      const cell = `"${row.text(column).slice(0, 80)}" in the column "${table.columns[column]}"`;
      throw new InputError(
        `${table.file}, ${row.place()}: a rule needs a number, and ${cell} is not one. Correct it, or compare with text in quotes.`
      );
    },
    mention(column, text) {
      const name = table.columns[column];
      if (!mentions.has(name)) mentions.set(name, {named: new Set(), met: new Set(), found: new Set()});
      const {named, met, found} = mentions.get(name)!;
      named.add(text);
      return (value) => {
        if (value === text) found.add(text);
        if (met.size < 1000) met.add(value);
      };
    }
  };
  const rules = Object.entries(phenotypes ?? {}).map(([name, text]) => ({name, rule: compileRule(text, context)}));
  function phenotype(row: Row): string {
    for (const {name, rule} of rules) {
      const holds = rule(row);
      if (holds !== 0) return holds === 1 ? name : "";
    }
    return "other";
  }
  const keep = where === undefined ? undefined : compileRule(where, context);
  return {where: keep, phenotype: phenotypes && phenotype, wanted: [...context.wanted]};
}

/** Throws when a rule names a class that no row has, which is most often a slip of the keyboard. */
export function checkMentions(file: string, mentions: Mentions): void {
  for (const [column, {named, met, found}] of mentions) {
    const absent = [...named].find((text) => text !== "" && !found.has(text));
    if (absent !== undefined && met.size > 0) {
      throw new InputError(
        `${file}: no row has "${absent}" in the column "${column}". ${suggestNames(absent, [...met])}`
      );
    }
  }
}
