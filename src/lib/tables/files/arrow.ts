import {CompressionType, compressionRegistry, DataType, type RecordBatch, RecordBatchReader, util} from "apache-arrow";
import {decompressZstd} from "hyparquet-compressors";
import lz4 from "lz4js";
import {CellRow, cleanText, PREVIEW_ROWS, type Table} from "../table.js";
import type {Source} from "../types.js";
import {readBytes, unreadable} from "./bytes.js";

// pandas and R compress Feather files unless they are told not to.
compressionRegistry.set(CompressionType.LZ4_FRAME, {decode: (bytes) => lz4.decompress(bytes)});
compressionRegistry.set(CompressionType.ZSTD, {decode: (bytes) => decompressZstd(bytes).slice()});

async function* readBatches(source: Source): AsyncGenerator<{batch: RecordBatch; done: number}> {
  let share = 0;
  async function* pieces() {
    for await (const {bytes, done} of readBytes(source)) {
      share = done;
      yield bytes;
    }
  }
  try {
    for await (const batch of await RecordBatchReader.from(pieces())) yield {batch, done: share};
  } catch (error) {
    throw unreadable(source.name, "Arrow", error);
  }
}

function cellReader(batch: RecordBatch): (row: number, column: number) => unknown {
  const vectors = batch.schema.fields.map((_, column) => batch.getChildAt(column)!);
  return (row, column) => {
    const vector = vectors[column];
    const cell = vector.get(row);
    return cell !== null && DataType.isDecimal(vector.type) ? util.bigNumToNumber(cell, vector.type.scale) : cell;
  };
}

/** Opens an Arrow (Feather) file or stream. */
export async function openArrow(source: Source): Promise<Table> {
  let columns: string[] = [];
  let preview: unknown[][] = [];
  for await (const {batch} of readBatches(source)) {
    const cell = cellReader(batch);
    columns = batch.schema.fields.map(({name}) => cleanText(name));
    preview = Array.from({length: Math.min(batch.numRows, PREVIEW_ROWS)}, (_, i) => columns.map((_, k) => cell(i, k)));
    if (preview.length > 0) break;
  }
  return {
    file: source.name,
    columns,
    preview,
    notes: [],
    async *scan(_, visit) {
      let before = 0;
      for await (const {batch, done} of readBatches(source)) {
        let i = 0;
        const cell = cellReader(batch);
        const row = new CellRow(
          (column) => cell(i, column),
          () => `row ${before + i + 1}`
        );
        for (; i < batch.numRows; i++) visit(row);
        before += i;
        yield done;
      }
    }
  };
}
