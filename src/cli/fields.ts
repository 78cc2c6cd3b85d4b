import {type Command, InvalidArgumentError, Option} from "commander";
import {mapKeys} from "../lib/analysis/field-tasks.js";
import {analyseFields, fieldKeys} from "../lib/analysis/fields.js";
import {InputError} from "../lib/errors.js";
import type {FieldKey} from "../lib/parzen/fields.js";
import {checkGridSize} from "../lib/parzen/grid-layout.js";
import {defaultSigma, logScales} from "../lib/parzen/scales.js";
import type {SampleRequest} from "./fields/columns.js";
import {readLocations} from "./fields/locations.js";
import {fieldsAsText} from "./fields/text.js";
import {type InputOptions, addInputOptions, readInput} from "./support/input.js";
import {type JobOptions, addJobOptions, withExecution} from "./support/jobs.js";
import {type OutputOptions, addOutputOptions, chosenFormat, emit} from "./support/output.js";
import {list, positiveInteger, scaleRange} from "./support/parsers.js";
import {provenanceOf} from "./support/provenance.js";
import {note} from "./support/terminal.js";

interface Options extends InputOptions, OutputOptions, JobOptions {
  sigma?: [number, number, number];
  at?: string;
  grid?: number;
  fields?: FieldKey[];
}

const HELP = `
Fields, with q = 1/2σ² and ⟨·⟩ the mean over the points under the kernel:
  logPsi  log Σ weight × exp(−q r²)      D      −∇log ψ
  V       the potential, q⟨r²⟩           E      2q²⟨(x − y) r²⟩
  H       the entropy, log ψ + V         gradV  D + VD − E
  U       D·D                            gradH  VD − E
  M       q²⟨r⁴⟩

Examples:
  basinscope fields data/redwood --sigma 0.05 --grid 64 --out fields.csv
  basinscope fields cells.csv --sigma 5:200:32 --grid 512 --out fields.arrow
  basinscope fields data/iris --sigma 0.5 --at flowers.csv --format json`;

export function register(command: Command): void {
  const grid = new Option("--grid <n>", "evaluate at n nodes along each axis of the data's box, grown by 5%");
  command
    .description("Parzen fields at given locations or on a grid, at one scale or many")
    .argument("<input>", "a table of points, or a dataset's folder")
    .option("--sigma <S|LO:HI:COUNT>", "kernel width, or a range even in log σ (default: Scott's rule)", scaleRange)
    .option("--at <file>", "evaluate at the rows of this table, which has the input's coordinate columns")
    .addOption(grid.argParser(positiveInteger).conflicts("at"))
    .option("--fields <a,b,c>", "fields to give (default: all, but logPsi,V,H for a grid in an .arrow file)", keyList)
    .option("--columns <a,b,c>", "coordinates in any number of dimensions", list)
    .option("--weight <column>", "column of weights, none negative")
    .addHelpText("after", HELP)
    .action(run);
  addJobOptions(addOutputOptions(addInputOptions(command)));
}

function keyList(text: string): FieldKey[] {
  return [...new Set(list(text))].map((name) => {
    const key = fieldKeys.find((key) => key === name);
    if (!key) throw new InvalidArgumentError(`There is no field "${name}". Choose from ${fieldKeys.join(", ")}.`);
    return key;
  });
}

async function run(input: string, options: Options): Promise<void> {
  const {at, grid, out = ""} = options;
  if (at === undefined && grid === undefined) {
    throw new InputError("Say where to evaluate the fields: give --grid N, or --at FILE with one location a row.");
  }
  const asArrow = /\.(arrow|feather)$/i.test(out);
  if (asArrow && options.format) throw new InputError(`${out} is an Arrow file, so --format does not apply. Drop it.`);
  if (grid !== undefined && options.columns?.length !== 1) checkGridSize([grid, grid]);
  const requests = await plan(input, options);
  const keys = options.fields ?? (asArrow && grid !== undefined ? mapKeys : fieldKeys);
  await withExecution(options, async (execution) => {
    const blocks = analyseFields(requests, keys, execution);
    if (!asArrow) return emit(fieldsAsText(blocks, chosenFormat(options)), options);
    const {fieldsAsArrow} = await import("./fields/arrow.js");
    const provenance = await provenanceOf("fields", input, {...options, sigma: options.sigma?.join(":")});
    const projections = Object.fromEntries(requests.map(({cloud}) => [cloud.id, cloud.projection]));
    return emit(fieldsAsArrow(blocks, {provenance, projections}), options);
  });
}

/** What to compute for each sample. One that has no field or no locations is reported, and the others go on. */
async function plan(input: string, options: Options): Promise<SampleRequest[]> {
  const given = options.sigma && logScales(...options.sigma);
  const dataset = await readInput(input, options);
  const {reading, samples} = dataset;
  const locate = options.at === undefined ? undefined : await readLocations(options.at, dataset, options);
  const named = samples.length > 1;
  const requests = samples.flatMap((cloud) => {
    const where = locate ? locate(cloud) : {at: options.grid!};
    const weightless = cloud.weights?.every((weight) => weight === 0);
    if (where && !weightless) {
      const sigmas = given ?? [defaultSigma(cloud)];
      return [{cloud, sigmas, ...where, named, inputNames: reading.columns.coordinates}];
    }
    if (named) note(`Sample "${cloud.id}" is left out: ${where ? "every weight is 0" : "it has no locations"}.`);
    return [];
  });
  if (requests.length === 0) throw new InputError(`${input}: every weight is 0, so there is no field. Check --weight.`);
  if (!given) note("No --sigma was given, so σ follows Scott's rule. It is in the column sigma.");
  return requests;
}
