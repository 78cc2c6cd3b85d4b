import readSheets from "read-excel-file/universal";
import {InputError} from "../../errors.js";
import {limits} from "../limits.js";
import {quoteNames, suggestNames} from "../names.js";
import {cellText, cleanText, isBlank, memoryTable, type Table} from "../table.js";
import type {Source} from "../types.js";
import {unreadable} from "./bytes.js";
import {findHeader, type HeaderTest} from "./header.js";

/** Opens one sheet of an xlsx workbook: the one that is named, or else the only one that has the expected header. */
export async function openWorkbook(source: Source, isHeader: HeaderTest, name?: string): Promise<Table> {
  const file = source.name;
  if (source.size > limits.workbookBytes) {
    throw new InputError(`${file} is a workbook of over 100 MB. Save the sheet as CSV, which can be of any size.`);
  }
  const sheets = await readSheets(await source.slice(0, source.size).arrayBuffer()).catch((error: unknown) => {
    throw unreadable(file, "an xlsx workbook", error);
  });
  const names = sheets.map(({sheet}) => sheet);
  if (name !== undefined && !names.includes(name)) {
    throw new InputError(`${file} has no sheet "${name}". ${suggestNames(name, names)}`);
  }
  const fitting = sheets.filter(({sheet, data}) =>
    name === undefined
      ? data.slice(0, 50).some((row) => isHeader(row.map((cell) => cleanText(cellText(cell)))))
      : sheet === name
  );
  if (fitting.length > 1) {
    const choices = quoteNames(fitting.map(({sheet}) => sheet));
    throw new InputError(`${file} has tables in the sheets ${choices}. Choose one with --sheet.`);
  }
  const {sheet, data} = fitting[0] ?? sheets.reduce((a, b) => (b.data.length > a.data.length ? b : a));
  const {columns, start, notes} = findHeader(file, data.slice(0, 500), isHeader);
  const kept = data.map((_, i) => i).filter((i) => i >= start && !data[i].every(isBlank));
  const table = memoryTable(
    file,
    columns,
    kept.length,
    (i, column) => data[kept[i]][column],
    (i) => `sheet "${sheet}", row ${kept[i] + 1}`
  );
  return {...table, edited: true, notes: sheets.length > 1 ? [`Read the sheet "${sheet}".`, ...notes] : notes};
}
