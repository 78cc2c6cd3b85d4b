import {type ColumnData, parquetMetadataAsync, parquetRead, parquetSchema} from "hyparquet";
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
  /** The cells of some columns, by column. `rowStart` must be the start of a row group. */
  async function read(wanted: readonly number[], rowStart: number, rowEnd: number): Promise<ArrayLike<unknown>[]> {
    const chunks: ColumnData[] = [];
    const columns = [...new Set(wanted.map((column) => names[column]))];
    await parquetRead({
      file,
      metadata,
      compressors,
      columns,
      rowStart,
      rowEnd,
      onChunk: (chunk) => chunks.push(chunk)
    }).catch(fail);
    return names.map((name) => {
      const parts = chunks.filter(({columnName}) => columnName === name).sort((a, b) => a.rowStart - b.rowStart);
      return parts.length === 1
        ? parts[0].columnData
        : ([] as unknown[]).concat(...parts.map(({columnData}) => Array.from(columnData)));
    });
  }
  const count = Number(metadata.num_rows);
  const shown = Math.min(count, PREVIEW_ROWS);
  const first = await read([...names.keys()], 0, shown);
  return {
    file: source.name,
    columns: names.map(cleanText),
    preview: Array.from({length: shown}, (_, i) => first.map((cells) => cells[i])),
    notes: [],
    async *scan(wanted, visit) {
      let start = 0;
      for (const group of metadata.row_groups) {
        const size = Number(group.num_rows);
        const cells = await read(wanted, start, start + size);
        let i = 0;
        const row = new CellRow(
          (column) => cells[column]?.[i],
          () => `row ${start + i + 1}`
        );
        for (; i < size; i++) visit(row);
        yield (start += size) / count;
      }
    }
  };
}
