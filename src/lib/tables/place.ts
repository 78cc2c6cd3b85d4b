// Settles where a dataset lies: its window, and the projection of longitude and latitude.
import {cloudBounds} from "../cloud.js";
import {InputError} from "../errors.js";
import {fitProjection, project, projectedUnits, type Projection} from "../geometry/projection.js";
import type {Bounds, WindowSpec} from "../geometry/types.js";
import type {Layout} from "./columns.js";
import {counted} from "./describe.js";
import {isAnnotation, isQuPath} from "./files/features.js";
import type {Table} from "./table.js";
import type {Dataset, ReadOptions, Sample} from "./types.js";

/** The longest straight step, in degrees, along a projected outline. */
const STEP = 0.25;

/** A copy of any GeoJSON with each list of positions put through `change`. */
function mapRings<Value>(value: Value, change: (ring: number[][]) => number[][]): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const isRing = value.length > 0 && value.every((item) => Array.isArray(item) && typeof item[0] === "number");
    return (isRing ? change(value) : value.map((item) => mapRings(item, change))) as Value;
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, key === "properties" ? item : mapRings(item, change)])
  ) as Value;
}

function isBounds(spec: WindowSpec): spec is Bounds {
  return Array.isArray(spec) && typeof spec[0] === "number";
}

/** The window that the options give, with QuPath's cells left out of it and its pixels in the table's unit. */
function givenWindow(
  {file, geometry}: Table,
  {reading}: Dataset,
  {window: spec, pixelSize}: ReadOptions
): WindowSpec | undefined {
  const features: unknown =
    spec === "annotations" ? (geometry?.annotations ?? []) : (Object(spec).features ?? [spec].flat());
  if (spec !== "annotations" && !(Array.isArray(features) && features.some(isQuPath))) return spec;
  const outlines = (features as unknown[]).filter(isAnnotation).filter(({geometry}) => /Polygon$/.test(geometry?.type));
  if (outlines.length === 0) {
    throw new InputError(
      `${spec === "annotations" ? file : "The window's file"} holds no QuPath annotation of an area. Export the annotations as GeoJSON, and give that file as the window.`
    );
  }
  const scale = reading.units === "µm" ? pixelSize : 1;
  if (scale === undefined) {
    throw new InputError(
      `${file} is in µm, and QuPath writes annotations in pixels. Give the pixel width from QuPath's Image tab with --pixel-size, or 1 if the outline is in µm.`
    );
  }
  reading.notes.push(`The window is made of ${counted(outlines.length, "annotation")}.`);
  const geometries = outlines.map(({geometry}) =>
    mapRings(geometry, (ring) => ring.map(([x, y]) => [x * scale, y * scale]))
  );
  return {type: "GeometryCollection", geometries};
}

/** A window in longitude and latitude, in the plane. Its edges are cut into short steps, since they bend. */
function projectWindow(spec: WindowSpec, projection: Projection): WindowSpec {
  if (typeof spec === "string") return spec;
  if (isBounds(spec)) {
    // A range such as 350 to 10 crosses the seam.
    const [x0, y0, x1, y1] = spec.with(2, spec[2] < spec[0] ? spec[2] + 360 : spec[2]);
    if (projection.kind === "flat") {
      const shift = 360 * Math.round((projection.centre[0] - (x0 + x1) / 2) / 360);
      return [x0 + shift, y0, x1 + shift, y1];
    }
    const parallel = (y: number) =>
      Math.abs(y) === 90 ? [[x0, y]] : [0, 1, 2, 3, 4].map((k) => [x0 + ((x1 - x0) * k) / 4, y]);
    // A band around the whole sphere has no sides: it is a disc or a ring.
    const rings =
      x1 - x0 >= 360
        ? [parallel(y0), parallel(y1)].filter((ring) => ring.length > 1)
        : [[...parallel(y0), ...parallel(y1).reverse()]];
    if (projection.centre[1] < 0) rings.reverse();
    return rings.length === 0 ? "hull" : projectWindow({type: "Polygon", coordinates: rings}, projection);
  }
  return mapRings(spec, (ring) => {
    const angles = ring.flatMap(([x, y], i) => {
      if (!(Math.abs(x) <= 720 && Math.abs(y) <= 90))
        throw new InputError(
          `The window has the position (${x}, ${y}), and the points are in longitude and latitude. Give it in degrees too.`
        );
      const [toX, toY] = ring[(i + 1) % ring.length];
      const [dx, dy] = [toX - x - 360 * Math.round((toX - x) / 360), toY - y];
      const steps = projection.kind === "flat" ? 1 : Math.min(2000, Math.ceil(Math.hypot(dx, dy) / STEP));
      return Array.from({length: steps}, (_, k) => [x + (dx * k) / steps, y + (dy * k) / steps]).flat();
    });
    const points = project(projection, Float64Array.from(angles));
    return Array.from({length: points.length / 2}, (_, i) => [points[2 * i], points[2 * i + 1]]);
  });
}

function areAngles({min, max}: ReturnType<typeof cloudBounds>): boolean {
  return min[0] >= -360 && max[0] <= 360 && min[1] >= -90 && max[1] <= 90;
}

/** GeoJSON is in degrees by its standard, yet is much used for planes. A plot's own coordinates start at its corner. */
function looksGeographic(samples: Sample[]): boolean {
  const boxes = samples.map(cloudBounds);
  const corners = Float64Array.from(boxes.flatMap(({min, max}) => [...min, ...max]));
  const {min, max} = cloudBounds({coordinates: corners, dimension: 2});
  const isLocal = [0, 1].every((k) => (min[k] >= 0 && min[k] <= max[k] / 3) || (min[k] >= -2 && max[k] <= 2));
  return areAngles({min, max}) && !isLocal;
}

function sphereOf({geometry}: Table, layout: Layout, {samples}: Dataset, {projection}: ReadOptions): Layout["sphere"] {
  if (projection === "none" || layout.axes.length !== 2) return undefined;
  if (layout.sphere) return layout.sphere;
  if (geometry?.writer !== "GeoJSON" || layout.axes[0] !== 0) return projection && "sky";
  return projection || (geometry.geographic ?? looksGeographic(samples)) ? "earth" : undefined;
}

/** Gives each sample of a freshly read dataset its window, and projects it if it is on a sphere. */
export function placeDataset(table: Table, layout: Layout, dataset: Dataset, options: ReadOptions): void {
  const {reading, samples} = dataset;
  const given = givenWindow(table, dataset, options);
  const unused = given === undefined ? (table.geometry?.annotations.length ?? 0) : 0;
  if (unused > 0)
    reading.notes.push(`The file has ${counted(unused, "annotation")}, which --window annotations makes the window.`);
  const sphere = sphereOf(table, layout, dataset, options);
  if (
    !sphere &&
    table.geometry?.writer === "GeoJSON" &&
    !options.projection &&
    samples.map(cloudBounds).every(areAngles)
  ) {
    reading.notes.push(
      "The coordinates are taken as planar. If they are longitude and latitude, give --projection equal-area."
    );
  }
  for (const sample of samples) {
    sample.window = given ?? sample.window;
    if (!sphere) continue;
    const box = cloudBounds(sample);
    if (!areAngles(box)) {
      const ranges = reading.columns.coordinates
        .map((name, k) => `"${name}" runs from ${box.min[k]} to ${box.max[k]}`)
        .join(" and ");
      throw new InputError(
        `${table.file}: ${ranges}, so they are not longitude and latitude in degrees. Correct them, or give --projection none if they are planar.`
      );
    }
    sample.projection = fitProjection(
      sample.coordinates,
      options.projection === "flat" ? "flat" : "equal-area",
      sphere
    );
    sample.coordinates = project(sample.projection, sample.coordinates);
    sample.window = projectWindow(sample.window, sample.projection);
  }
  const {projection} = samples[0];
  if (!projection) return;
  reading.units = projectedUnits(projection);
  const about = samples.length === 1 ? `(${projection.centre.join("°, ")}°)` : "each sample's centre";
  const angles = sphere === "sky" ? "Sky coordinates" : "Longitude and latitude";
  reading.notes.push(
    projection.kind === "flat"
      ? `${angles} are taken as flat degrees, which overstates areas away from the equator.`
      : `${angles} are projected with equal areas about ${about}. --projection flat keeps the degrees.`
  );
}
