import {existsSync, readdirSync, statSync} from "node:fs";
import {basename, dirname, join, relative, resolve, sep} from "node:path";
import {InputError} from "../lib/errors.js";
import {readJson} from "../lib/tables/json-text.js";
import type {Manifest} from "../lib/tables/manifest.js";
import {holdsData, slug, stem} from "../lib/tables/names.js";
import {readDatasets, readTable, type Watch} from "../lib/tables/read.js";
import type {Dataset, ReadOptions, Source, TextTable} from "../lib/tables/types.js";
import {fileSource} from "./source.js";

/** A dataset on disk: a folder, or a single table. */
export interface DatasetEntry {
  /** Safe in a URL and unique in its listing. */
  id: string;
  path: string;
  /** The path of every file that the dataset is made from. */
  files: string[];
}

export interface LoadedDataset {
  id: string;
  manifest: Manifest;
  dataset: Dataset;
  sampleTable?: TextTable;
}

function visibleNames(folder: string): string[] {
  // Office leaves "~$" lock files beside an open workbook.
  return readdirSync(folder)
    .filter((name) => !/^([._]|~\$)/.test(name))
    .sort();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The dataset at `path`. Nothing is read but the names of its files. */
export function datasetEntry(path: string): DatasetEntry {
  const files = isFolder(path) ? visibleNames(path).map((name) => join(path, name)) : [path];
  return {id: slug(stem(resolve(path))), path, files: files.filter((file) => existsSync(file) && !isFolder(file))};
}

/** The datasets in a folder, by name. A broken one is listed too, and fails only when it is loaded. */
export function listDatasets(dataFolder: string): DatasetEntry[] {
  const taken = new Set(["index"]);
  return (existsSync(dataFolder) ? visibleNames(dataFolder) : [])
    .map((name) => join(dataFolder, name))
    .filter((path) => isFolder(path) || holdsData(basename(path)))
    .map((path) => {
      const entry = datasetEntry(path);
      let id = entry.id;
      for (let copy = 2; taken.has(id.toLowerCase()); copy++) id = `${entry.id}-${copy}`;
      taken.add(id.toLowerCase());
      return {...entry, id};
    });
}

/** What a dataset's folder holds, before any table of points is read. */
export interface DatasetPlan {
  manifest: Manifest;
  /** The paths of the tables of points. */
  tables: string[];
  options: ReadOptions;
}

/** The manifest of a dataset, or a bare one, with the tables and options that it stands for. */
export async function planDataset({path, files}: DatasetEntry, overrides: ReadOptions = {}): Promise<DatasetPlan> {
  const bare: Manifest = {version: 1, title: stem(resolve(path))};
  if (!isFolder(path)) return {manifest: bare, tables: [path], options: {features: true, ...overrides}};
  const {manifestOptions, parseManifest} = await import("../lib/tables/manifest.js");
  const file = join(path, "dataset.json");
  const manifest = existsSync(file) ? parseManifest(await readJson(await fileSource(file)), file) : bare;
  const spec = manifest.window ?? (existsSync(join(path, "window.geojson")) ? "window.geojson" : undefined);
  const isFile = typeof spec === "string" && !["hull", "box", "tissue", "annotations"].includes(spec);
  const region = (isFile ? await readJson(await fileSource(join(path, spec))) : spec) as ReadOptions["window"];
  const holdsPoints = (name: string) =>
    holdsData(name) && name !== spec && name !== manifest.samples?.file && !/^(window|samples)\./i.test(name);
  const names = manifest.files ?? files.map((file) => basename(file)).filter(holdsPoints);
  if (names.length === 0) throw new InputError(`${path} holds no table of points. Put one in it, such as points.csv.`);
  const options = {features: true, ...manifestOptions(manifest), window: region};
  if (overrides.x !== undefined || overrides.y !== undefined) options.columns = undefined;
  if (overrides.type !== undefined) options.phenotypes = undefined;
  return {manifest, tables: names.map((name) => join(path, name)), options: {...options, ...overrides}};
}

/** Reads the tables of a plan. A lone `points.csv` takes the name of its folder. */
export async function readPlan(
  entry: DatasetEntry,
  {tables, options}: Omit<DatasetPlan, "manifest">,
  watch?: Watch,
  open = fileSource
): Promise<{dataset: Dataset; sources: Source[]}> {
  const sources = await Promise.all(tables.map((path) => open(path)));
  const dataset = await readDatasets(sources, options, watch);
  const [first] = dataset.samples;
  if (first.id === "points" && dataset.reading.columns.sample === undefined) first.id = entry.id;
  return {dataset, sources};
}

/** Reads a dataset as its manifest says. `overrides` win over the manifest. */
export async function loadDataset(
  entry: DatasetEntry,
  overrides: ReadOptions = {},
  watch?: Watch
): Promise<LoadedDataset> {
  const {manifest, ...plan} = await planDataset(entry, overrides);
  // What is loaded gets published, so files go by their names in the data folder and never by their paths on this machine.
  const open = async (path: string) => ({
    ...(await fileSource(path)),
    name: relative(dirname(entry.path), path).replaceAll(sep, "/")
  });
  const {dataset} = await readPlan(entry, plan, watch, open);
  const sampleTable = manifest.samples && (await readTable(await open(join(entry.path, manifest.samples.file))));
  return {id: entry.id, manifest, dataset, sampleTable};
}
