// What the workbench does with the reader's files, off the main thread.
import {InputError, isExplained} from "../../src/lib/errors.js";
import type {WindowSpec} from "../../src/lib/geometry/types.js";
import {isEstimated, resolveWindow, windowArea, windowContains} from "../../src/lib/geometry/window.js";
import {namesCoordinates} from "../../src/lib/tables/columns.js";
import {isAnnotation} from "../../src/lib/tables/files/features.js";
import {nameKey, SAMPLE_NAME} from "../../src/lib/tables/formats.js";
import {readJson} from "../../src/lib/tables/json-text.js";
import {openPoints, readDatasets, readTable} from "../../src/lib/tables/read.js";
import {cellText} from "../../src/lib/tables/table.js";
import type {Dataset, ReadOptions, TextTable} from "../../src/lib/tables/types.js";
import {annotationWindow} from "../../src/lib/tables/windows.js";

/** The first rows of a table, as text. */
export interface Preview {
  columns: string[];
  rows: string[][];
  hasAnnotations: boolean;
}

export interface Unreadable {
  file: string;
  reason: string;
}

/** Dropped files, by what they hold. */
export interface SortedFiles {
  points: File[];
  window?: {file: File; spec: WindowSpec};
  samples?: {file: File; table: TextTable};
}

/** An outline or a table of samples is small, so a larger file is not opened whole to find out. */
const SMALL_FILE = 2 ** 24;

async function readWindow(file: File): Promise<WindowSpec> {
  const spec = await readJson(file);
  if (typeof spec !== "object" || spec === null)
    throw new InputError(`${file.name} is not GeoJSON. Give an outline of an area.`);
  return spec as WindowSpec;
}

/** What a file that was dropped among others is for. One that cannot be opened counts as points, and fails as such. */
async function roleOf(file: File): Promise<keyof SortedFiles> {
  if (file.size > SMALL_FILE) return "points";
  try {
    const {columns, geometry, preview} = await openPoints(file);
    if (!geometry)
      return !namesCoordinates(columns, {}) &&
        columns.some((name) => SAMPLE_NAME.test(nameKey(name)) || /^(id|group)$/i.test(name))
        ? "samples"
        : "points";
    const spec = await readWindow(file);
    const features: unknown[] = Object(spec).features ?? [spec].flat();
    const isOutline =
      geometry.writer === "QuPath"
        ? features.every(isAnnotation)
        : preview.length <= 3 && !/"(Multi)?Point"/.test(JSON.stringify(spec));
    return isOutline ? "window" : "points";
  } catch (error) {
    if (isExplained(error)) return "points";
    throw error;
  }
}

export const readingTasks = {
  readWindow,
  readSamples: (file: File) => readTable(file),

  census: async (dataset: Dataset) => (await import("../../src/lib/tables/census.js")).census(dataset),

  async sortFiles(files: File[]): Promise<SortedFiles> {
    const roles: (keyof SortedFiles)[] = [];
    for (const file of files) roles.push(files.length > 1 ? await roleOf(file) : "points");
    const only = (role: keyof SortedFiles) =>
      roles.includes("points") && roles.indexOf(role) === roles.lastIndexOf(role)
        ? files[roles.indexOf(role)]
        : undefined;
    const [outline, table] = [only("window"), only("samples")];
    return {
      points: files.filter((file) => file !== outline && file !== table),
      window: outline && {file: outline, spec: await readWindow(outline)},
      samples: table && {file: table, table: await readTable(table)}
    };
  },

  async preview(file: File, options: ReadOptions): Promise<Preview> {
    const {columns, preview, geometry} = await openPoints(file, options);
    const rows = preview.slice(0, 5).map((row) => columns.map((_, k) => cellText(row[k]).slice(0, 60)));
    return {columns, rows, hasAnnotations: geometry?.writer === "QuPath"};
  },

  /** Progress goes to the broadcast channel named `channel`, since a function cannot be sent to a worker. */
  async read(
    files: File[],
    options: ReadOptions,
    channel: string
  ): Promise<{dataset: Dataset; unreadable: Unreadable[]}> {
    const port = new BroadcastChannel(channel);
    const unreadable: Unreadable[] = [];
    let last = -1;
    try {
      const dataset = await readDatasets(files, options, {
        onProgress: (progress) => last !== (last = progress.done) && port.postMessage(progress),
        onUnreadable: (file, reason) => unreadable.push({file, reason})
      });
      return {dataset, unreadable};
    } finally {
      port.close();
    }
  },

  async annotations(file: File): Promise<WindowSpec> {
    const table = await openPoints(file);
    for await (const _ of table.scan([], () => {}));
    return annotationWindow(table);
  },

  /** A sample's window as polygons, for drawing. */
  outline(spec: WindowSpec, points: Float64Array) {
    const region = resolveWindow(spec, points);
    const contains = windowContains(region);
    let outside = 0;
    if (!isEstimated(spec))
      for (let k = 0; k < points.length; k += 2) if (!contains(points[k], points[k + 1])) outside++;
    return {region, area: windowArea(region), outside};
  }
};
