import {unproject} from "../geometry/projection.js";
import type {Reading, Sample} from "../tables/types.js";

/** The columns of a table that holds a dataset's points and nothing else. */
export interface PointColumns {
  names: string[];
  coordinates: string[];
  sample?: string;
  type?: string;
  weight?: string;
}

/** Names that the reader needs no options for. Features keep their own. */
export function pointColumns(
  reading: Reading,
  {dimension, projection, types, weights}: Sample,
  withIds: boolean
): PointColumns {
  const planar = projection ? {sky: ["ra", "dec"], earth: ["longitude", "latitude"]}[projection.sphere] : ["x", "y"];
  const coordinates = dimension === 2 ? planar : reading.columns.coordinates;
  const named = (name: string) => (coordinates.includes(name) ? `point_${name}` : name);
  const [sample, type, weight] = [
    withIds ? named("sample") : undefined,
    types && named("type"),
    weights && named("weight")
  ];
  return {
    names: [sample, ...coordinates, type, weight].filter((name) => name !== undefined),
    coordinates,
    sample,
    type,
    weight
  };
}

/** A function that gives the cells of one of a sample's points. Projected points go back to degrees. */
export function pointRow(
  {id, coordinates, dimension, projection, types, weights}: Sample,
  columns: PointColumns
): (point: number) => unknown[] {
  const values = projection ? unproject(projection, coordinates) : coordinates;
  return (i) => [
    ...(columns.sample ? [id] : []),
    ...values.subarray(i * dimension, (i + 1) * dimension),
    ...(types ? [types.names[types.codes[i]]] : []),
    ...(weights ? [weights[i]] : [])
  ];
}
