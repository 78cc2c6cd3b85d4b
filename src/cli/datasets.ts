import {existsSync, readdirSync, statSync} from "node:fs";
import {join} from "node:path";
import {InputError} from "../lib/errors.js";
import type {WindowSpec} from "../lib/geometry/types.js";
import {readJson} from "../lib/tables/json-text.js";
import type {Manifest} from "../lib/tables/manifest.js";
import {isTableName, stem} from "../lib/tables/names.js";
import {readDataset, readTable} from "../lib/tables/read.js";
import type {Dataset, ReadOptions, TextTable} from "../lib/tables/types.js";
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
  const id = stem(path.replace(/[/\\]+$/, ""))
    .replace(/[^\w-]+/g, "-")
    .replace(/^-+|-+$/g, "");
  return {id: id || "dataset", path, files: files.filter((file) => existsSync(file) && !isFolder(file))};
}

/** The datasets in a folder, by name. A broken one is listed too, and fails only when it is loaded. */
export function listDatasets(dataFolder: string): DatasetEntry[] {
  const taken = new Set(["index"]);
  return (existsSync(dataFolder) ? visibleNames(dataFolder) : [])
    .map((name) => join(dataFolder, name))
    .filter((path) => isFolder(path) || isTableName(path))
    .map((path) => {
      const entry = datasetEntry(path);
      let id = entry.id;
      for (let copy = 2; taken.has(id.toLowerCase()); copy++) id = `${entry.id}-${copy}`;
      taken.add(id.toLowerCase());
      return {...entry, id};
    });
}

/** Reads a dataset as its manifest says. `overrides` win over the manifest. */
export async function loadDataset({id, path}: DatasetEntry, overrides: ReadOptions = {}): Promise<LoadedDataset> {
  const {manifestOptions, parseManifest} = await import("../lib/tables/manifest.js");
  if (!isFolder(path)) {
    return {
      id,
      manifest: {version: 1, title: stem(path)},
      dataset: await readDataset(await fileSource(path), overrides)
    };
  }
  const file = join(path, "dataset.json");
  const manifest = parseManifest(await readJson(await fileSource(file)), file);
  const window =
    typeof manifest.window === "string" && isTableName(manifest.window)
      ? await readJson(await fileSource(join(path, manifest.window)))
      : manifest.window;
  const [table] = manifest.files ?? ["points.csv"];
  if (!table) throw new InputError(`${path} holds no table.`);
  const options = {...manifestOptions(manifest), window: window as WindowSpec, ...overrides};
  const dataset = await readDataset(await fileSource(join(path, table)), options);
  if (dataset.reading.columns.sample === undefined) dataset.samples[0].id = id;
  const sampleTable = manifest.samples && (await readTable(await fileSource(join(path, manifest.samples.file))));
  return {id, manifest, dataset, sampleTable};
}
