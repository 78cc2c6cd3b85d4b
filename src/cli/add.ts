import {existsSync} from "node:fs";
import {mkdir, mkdtemp, rename, rm, writeFile} from "node:fs/promises";
import {join, resolve} from "node:path";
import type {Command} from "commander";
import {InputError} from "../lib/errors.js";
import {datasetFolder, type FolderFiles} from "../lib/export/dataset-folder.js";
import type {Manifest} from "../lib/tables/manifest.js";
import {slug, stem} from "../lib/tables/names.js";
import {readTable} from "../lib/tables/read.js";
import {fileSource} from "./source.js";
import {addInputOptions, type InputOptions, openInput} from "./support/input.js";
import {addStatisticsOptions} from "./support/statistics-options.js";
import {note} from "./support/terminal.js";
import {addViewOptions, viewSettings, type ViewOptions} from "./support/view-options.js";

interface AddOptions
  extends
    InputOptions,
    ViewOptions,
    Partial<Pick<Manifest, "title" | "description" | "credit" | "licence">>,
    Pick<NonNullable<Manifest["analysis"]>, "against" | "null" | "simulations" | "seed" | "hardCore"> {
  name?: string;
  into: string;
  samples?: string;
  group?: string;
  patient?: string;
}

/** Makes a folder that appears whole or not at all. The draft is hidden, so a running preview passes over it. */
async function writeFolder(parent: string, name: string, files: FolderFiles): Promise<void> {
  await mkdir(parent, {recursive: true});
  const hidden = await mkdtemp(join(parent, ".adding-"));
  try {
    await mkdir(join(hidden, name));
    for (const [file, contents] of Object.entries(files)) await writeFile(join(hidden, name, file), contents);
    await rename(join(hidden, name), join(parent, name));
  } finally {
    await rm(hidden, {recursive: true, force: true});
  }
}

async function add(input: string, flags: AddOptions): Promise<void> {
  const {into, description, credit, licence, samples, group, patient, against, simulations, seed, hardCore} = flags;
  const id = slug(flags.name ?? stem(resolve(input)));
  const folder = join(into, id);
  if (existsSync(folder))
    throw new InputError(`${folder} exists already. Choose another name with --name, or remove it.`);
  if ((samples === undefined) !== (group === undefined))
    throw new InputError("A cohort needs both --samples and --group.");
  const {dataset, sources, options} = await openInput(input, flags, {features: true});
  const files = await datasetFolder(sources, options, dataset, {
    title: flags.title ?? flags.name ?? stem(resolve(input)),
    description,
    credit,
    licence,
    analysis: {...viewSettings(flags), against, null: flags.null, simulations, seed, hardCore},
    cohort:
      samples === undefined ? undefined : {table: await readTable(await fileSource(samples)), group: group!, patient}
  });
  await writeFolder(into, id, files);
  note(`Wrote ${Object.keys(files).join(", ")}, with only the columns above. Run "npm start" to see the page.`);
  process.stdout.write(`${folder}\n`);
}

export function register(command: Command): void {
  command
    .summary("make a dataset folder, which gives the data a page on the site")
    .description(
      "Makes a dataset folder from a table or a folder of tables. It holds only the rows and columns that the analysis uses, never the source file."
    )
    .argument("<input>", "a table of points, or a folder of them")
    .option("--name <name>", "name of the folder and the page (default: the file's)")
    .option("--into <folder>", "where datasets are kept", "data")
    .option("--title <text>", "heading of the page")
    .option("--description <text>", "what the points are")
    .option("--credit <text>", "who made the data")
    .option("--licence <text>", "terms of the data");
  addViewOptions(addStatisticsOptions(addInputOptions(command), 199))
    .option("--samples <file>", "for a cohort: a table with one row a sample")
    .option("--group <column>", "its column of groups")
    .option("--patient <column>", "its column of patients (default: recognised)")
    .addHelpText(
      "after",
      '\nExample:\n  basinscope add measurements.tsv --name tonsil --title "Tonsil, 2024" --of "CD8 T"'
    )
    .action(add);
}
