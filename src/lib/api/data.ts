import {checkCloud, type Cloud, cloudSize, type Points} from "../cloud.js";
import {InputError} from "../errors.js";
import {fromTable, type TableData} from "../tables/adapter.js";
import {quoteNames} from "../tables/names.js";
import type {Dataset, ReadOptions, Sample} from "../tables/types.js";

/**
 * Points in any form: objects, [x, y] pairs, columns or an Arquero table; what `readDataset` returns, or one of its
 * samples; or flat coordinates, which are never copied.
 */
export type Data = TableData | Dataset | Sample | Cloud | Points;

const TABLE_OPTIONS = ["x", "y", "columns", "sample", "type", "weight", "where", "phenotypes", "projection"] as const;

function isDataset(data: Data): data is Dataset {
  return data instanceof Object && "reading" in data && "samples" in data;
}

function isCloud(data: Data): data is Cloud | Sample {
  return data instanceof Object && "coordinates" in data && "dimension" in data && typeof data.dimension === "number";
}

function ofCloud(cloud: Cloud | Sample): Dataset {
  if (!(cloud.coordinates instanceof Float64Array))
    throw new InputError("A cloud's coordinates must be a Float64Array.");
  checkCloud(cloud);
  const count = cloudSize(cloud);
  const rows = "rows" in cloud ? cloud.rows : new Uint32Array(count).map((_, row) => row);
  const coordinates = Array.from({length: cloud.dimension}, (_, axis) => "xyz"[axis] ?? `x${axis + 1}`);
  return {
    reading: {
      file: "points",
      format: "plain",
      columns: {coordinates},
      yDown: false,
      rows: count,
      dropped: [],
      notes: []
    },
    samples: [{id: "points", window: "hull", ...cloud, rows}]
  };
}

/** `data` as a dataset. A table is read by the rules of a file. */
export function toDataset(data: Data, options: ReadOptions): Dataset {
  if (data instanceof Float64Array) return toDataset({coordinates: data, dimension: 2}, options);
  if (!isDataset(data) && !isCloud(data)) return fromTable(data, options);
  const dataset = isDataset(data) ? data : ofCloud(data);
  const {window: region} = options;
  const refuse = (name: string) =>
    new InputError(`These points are already read, so "${name}" cannot apply. Give it where the table is read.`);
  for (const name of TABLE_OPTIONS) if (options[name] !== undefined) throw refuse(name);
  if (region === undefined) return dataset;
  // An outline in degrees has to be projected with the points.
  if (region === "annotations" || (typeof region !== "string" && dataset.samples[0]?.projection))
    throw refuse("window");
  return {...dataset, samples: dataset.samples.map((sample) => ({...sample, window: region}))};
}

/** The one sample that `data` holds. Several are never pooled. */
export function toSample(data: Data, options: ReadOptions): Sample {
  const {samples} = toDataset(data, options);
  if (samples.length === 1) return samples[0];
  throw new InputError(
    `The data hold the samples ${quoteNames(
      samples.map(({id}) => id),
      4
    )}, and this takes one. Pass each of fromTable(data).samples, or pool them with sample: "".`
  );
}
