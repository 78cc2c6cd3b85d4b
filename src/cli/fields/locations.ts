import {InputError} from "../../lib/errors.js";
import {project} from "../../lib/geometry/projection.js";
import {namesCoordinates} from "../../lib/tables/columns.js";
import {openPoints, readDataset} from "../../lib/tables/read.js";
import type {Dataset, Sample} from "../../lib/tables/types.js";
import {fileSource} from "../source.js";
import type {InputOptions} from "../support/input.js";
import {note} from "../support/terminal.js";

/**
 * Reads the file of `--at`, and returns the function that gives a sample's locations. Their columns are named as the
 * input's are, or in the plane by any recognised pair. When both tables have samples, each sample gets its own rows.
 */
export async function readLocations(
  path: string,
  {reading, samples}: Dataset,
  flags: InputOptions
): Promise<(sample: Sample) => {at: Float64Array; rows: Uint32Array} | undefined> {
  const source = await fileSource(path);
  const names = reading.columns.coordinates;
  const header = (await openPoints(source, {columns: names})).columns;
  const has = (name?: string) => name !== undefined && header.includes(name);
  const bySample = samples.length > 1 && has(reading.columns.sample);
  const locations = await readDataset(source, {
    columns: samples[0].dimension === 2 && !names.every(has) && namesCoordinates(header, {}) ? undefined : names,
    sample: bySample ? reading.columns.sample : "",
    type: "",
    projection: "none",
    decimal: flags.decimal
  });
  for (const {count, reason} of locations.reading.dropped) note(`${path}: ${count} left out (${reason}).`);
  const known = new Set(samples.map(({id}) => id));
  const stray = bySample && locations.samples.find(({id}) => !known.has(id));
  if (stray && locations.samples.every(({id}) => !known.has(id))) {
    throw new InputError(`${path} has the sample "${stray.id}", which ${reading.file} lacks. Use the same names.`);
  }
  if (stray) note(`${path}: rows of samples that the input lacks, such as "${stray.id}", are left out.`);
  const byId = new Map(locations.samples.map((sample) => [sample.id, sample]));
  return ({id, projection}) => {
    const own = bySample ? byId.get(id) : locations.samples[0];
    return own && {at: projection ? project(projection, own.coordinates) : own.coordinates, rows: own.rows};
  };
}
