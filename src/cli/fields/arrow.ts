import {
  AsyncByteQueue,
  type Data,
  Field,
  FixedSizeList,
  makeData,
  makeVector,
  RecordBatch,
  RecordBatchFileWriter,
  Utf8,
  vectorFromArray
} from "apache-arrow";
import {type Block, type Column, blockLabels, fieldColumns, flatten, placeColumns} from "./columns.js";

const numbers = (values: Column["values"]): Data => makeVector(values).data[0];

/** A column with a list of `side` numbers in each row. */
function lists(values: Column["values"], side: number): Data {
  const child = numbers(values);
  return makeData({type: new FixedSizeList(side, new Field("item", child.type)), length: values.length / side, child});
}

/** A planar grid has a row for each line of nodes, so that no coordinate is repeated. Anything else has a row a location. */
function blockColumns(block: Block): [string, Data][] {
  const {request, locations} = block;
  const fields = fieldColumns(block).flatMap(flatten);
  if (typeof request.at !== "number" || request.cloud.dimension !== 2) {
    return [...placeColumns(block), ...fields].map(({name, values}) => [name, numbers(values)]);
  }
  const side = request.at;
  const each = (value: (line: number) => number) =>
    numbers(Float64Array.from({length: locations.length / 2 / side}, (_, line) => value(line)));
  return [
    ["y", each((line) => locations[2 * side * line + 1])],
    ["xFirst", each(() => locations[0])],
    ["xLast", each(() => locations[2 * side - 2])],
    ...fields.map(({name, values}): [string, Data] => [name, lists(new Float32Array(values), side)])
  ];
}

/** Arrow's own queue has no back pressure. This one holds what is written until it is taken. */
class Outbox extends AsyncByteQueue {
  readonly pieces: Uint8Array[] = [];

  override write(piece: Uint8Array): void {
    this.pieces.push(piece);
  }
}

/** The blocks as an Arrow IPC file, with one record batch each. `metadata` goes into the schema, as JSON. */
export async function* fieldsAsArrow(
  blocks: AsyncIterable<Block>,
  metadata: Record<string, unknown>
): AsyncGenerator<Uint8Array> {
  const outbox = new Outbox();
  const writer = new RecordBatchFileWriter().reset(outbox);
  for await (const block of blocks) {
    const columns = blockColumns(block);
    const {length} = columns[0][1];
    const {sample, sigma} = blockLabels(block);
    columns.unshift(["sigma", numbers(new Float64Array(length).fill(sigma))]);
    if (sample !== undefined)
      columns.unshift(["sample", vectorFromArray(Array(length).fill(sample), new Utf8()).data[0]]);
    const batch = new RecordBatch(Object.fromEntries(columns));
    for (const [key, value] of Object.entries(metadata)) batch.schema.metadata.set(key, JSON.stringify(value));
    writer.write(batch);
    yield* outbox.pieces.splice(0);
  }
  writer.finish();
  yield* outbox.pieces;
}
