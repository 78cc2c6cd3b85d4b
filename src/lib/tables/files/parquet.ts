import {parquetMetadataAsync, parquetReadObjects, parquetSchema} from "hyparquet";
import {compressors} from "hyparquet-compressors";
import {CellRow, cleanText, PREVIEW_ROWS, type Table} from "../table.js";
import type {Source} from "../types.js";
import {unreadable} from "./bytes.js";

/** Opens a Parquet file. A scan holds one row group at a time, and of it only the wanted columns. */
export async function openParquet(source: Source): Promise<Table> {
  const file = {
    byteLength: source.size,
    slice: (start: number, end = source.size) => source.slice(start, end).arrayBuffer()
  };
  function fail(error: unknown): never {
    throw unreadable(source.name, "Parquet", error);
  }
  const metadata = await parquetMetadataAsync(file).catch(fail);
  const names = parquetSchema(metadata).children.map(({element}) => element.name);
  const read = (columns: string[], rowStart: number, rowEnd: number) =>
    parquetReadObjects({file, metadata, compressors, columns, rowStart, rowEnd}).catch(fail);
  const count = Number(metadata.num_rows);
  const first = await read(names, 0, Math.min(count, PREVIEW_ROWS));
  return {
    file: source.name,
    columns: names.map(cleanText),
    preview: first.map((record) => names.map((name) => record[name])),
    notes: [],
    async *scan(wanted, visit) {
      let index = 0;
      let record: Record<string, unknown>;
      const row = new CellRow(
        (column) => record[names[column]],
        () => `row ${index}`
      );
      for (const group of metadata.row_groups) {
        for (record of await read(
          [...new Set(wanted.map((column) => names[column]))],
          index,
          index + Number(group.num_rows)
        )) {
          index++;
          visit(row);
        }
        yield index / count;
      }
    }
  };
}
