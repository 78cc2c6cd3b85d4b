import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import {InputError} from "../errors.js";
import type {ReadOptions} from "./types.js";

const name = z.string().check(z.minLength(1));
const optionalName = z.optional(name);
const flag = z.optional(z.boolean());
const counting = z.int().check(z.positive());
// A built site publishes what its manifests point at, so they may not point out of their folder.
const fileName = name.check(z.regex(/^(?!\.\.?$)[^/\\]+$/, "must be the name of a file in the dataset's own folder"));

const schema = z.strictObject({
  version: z.literal(1, "must be 1, the only version this release reads"),
  title: name,
  description: z.optional(z.string()),
  /** The table, or one table a sample. By default, every table in the folder but the window and the samples. */
  files: z.optional(z.array(fileName).check(z.minLength(1))),
  sheet: optionalName,
  decimal: z.optional(z.enum([".", ","])),
  columns: z.optional(
    z.strictObject({
      x: optionalName,
      y: optionalName,
      coordinates: z.optional(z.array(name).check(z.minLength(1))),
      sample: z.optional(z.string()),
      type: z.optional(z.string()),
      weight: optionalName
    })
  ),
  where: optionalName,
  phenotypes: z.optional(z.record(name, name)),
  skipInvalid: flag,
  projection: z.optional(z.enum(["equal-area", "flat", "none"])),
  units: optionalName,
  yDown: flag,
  /** A rule, the name of a GeoJSON file, or x0, y0, x1, y1. */
  window: z.optional(z.union([fileName, z.tuple([z.number(), z.number(), z.number(), z.number()])])),
  pixelSize: z.optional(z.number().check(z.positive())),
  /** Makes the dataset a cohort: a table with one row a sample, and the names of its columns. */
  samples: z.optional(z.strictObject({file: fileName, id: optionalName, group: name, patient: optionalName})),
  analysis: z.optional(
    z.strictObject({
      boundary: z.optional(z.enum(["clip", "finite"])),
      selfArea: z.optional(z.number().check(z.nonnegative())),
      of: optionalName,
      against: optionalName,
      /** The types that a cohort compares, alone and in pairs. */
      types: z.optional(z.array(name)),
      null: z.optional(z.enum(["poisson", "ssi", "labels"])),
      simulations: z.optional(counting),
      seed: z.optional(z.int()),
      hardCore: z.optional(z.number().check(z.positive())),
      sigma: z.optional(z.number().check(z.positive())),
      method: z.optional(z.enum(["shape", "density", "weight"])),
      preparation: z.optional(
        z.strictObject({
          standardise: flag,
          /** How many principal components to keep, or which ones, counted from 1. */
          components: z.optional(z.union([counting, z.array(counting)])),
          centre: flag,
          whiten: flag
        })
      )
    })
  ),
  credit: z.optional(z.string()),
  licence: z.optional(z.string())
});

/** The contents of a `dataset.json`. */
export type Manifest = z.infer<typeof schema>;

/** Checks the parsed contents of a `dataset.json`. `file` names it in the error. */
export function parseManifest(value: unknown, file = "dataset.json"): Manifest {
  const result = schema.safeParse(value, {error: en().localeError});
  if (result.success) return result.data;
  const {path, message} = result.error.issues[0];
  const place = path.length > 0 ? `, at "${path.join(".")}"` : "";
  throw new InputError(`${file}${place}: ${message}. docs/own-data.md lists the keys.`);
}

/** What a manifest tells the reader. Its window is left to the caller, since it may name a file. */
export function manifestOptions(manifest: Manifest): ReadOptions {
  const {columns: {coordinates, ...named} = {}, where, phenotypes, skipInvalid} = manifest;
  const {sheet, decimal, projection, units, yDown, pixelSize} = manifest;
  const rules = {where, phenotypes, skipInvalid};
  return {...named, columns: coordinates, ...rules, sheet, decimal, projection, units, yDown, pixelSize};
}
