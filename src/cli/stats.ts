import {type Command, Option} from "commander";
import {type AnalysisOptions, analyseStatistics} from "../lib/analysis/statistics.js";
import {statisticsRows} from "../lib/analysis/statistics-rows.js";
import {checkOptions, nullModels, nullSettings} from "../lib/inference/options.js";
import {provenanceCells} from "../lib/export/provenance.js";
import {statisticsText} from "./stats-text.js";
import {addInputOptions, type InputOptions, readInput} from "./support/input.js";
import {addJobOptions, type JobOptions, withExecution} from "./support/jobs.js";
import {addOutputOptions, emitResult, type OutputOptions} from "./support/output.js";
import {integer, nonNegativeNumber, positiveInteger, positiveNumber} from "./support/parsers.js";
import {provenanceOf} from "./support/provenance.js";
import {note} from "./support/terminal.js";

type Flags = InputOptions & OutputOptions & JobOptions & Omit<AnalysisOptions, "window">;

const examples = `
Examples:
  basinscope stats cells.csv
  basinscope stats cells.csv --window 0,0,1920,1440 --null poisson
  basinscope stats cells.csv --of tumor --against "CD8 T" --null labels --simulations 999
  basinscope stats trees.csv --window plot.geojson --null ssi --classical --out trees.json

Raw values mostly measure the number of points. To compare patterns, use the excess over a null model.`;

export function register(command: Command): void {
  const boundary = new Option(
    "--boundary <rule>",
    "clip cuts basins to the window (default); finite drops unbounded ones, as the paper does"
  );
  const model = new Option("--null <model>", "test against uniform points, points with a hard core, or shuffled types");
  command
    .summary("Voronoi-Markov statistics, and tests against a null model")
    .description(
      "Basin entropies, entropy rates, spectral gaps and concordances of each sample, and Monte Carlo tests of them."
    )
    .argument("<input>", "a table of points, or a folder of them")
    .option(
      "--window <window>",
      "hull, tissue, box, x0,y0,x1,y1 or a GeoJSON file (default: tissue for imaging exports, else hull)"
    )
    .addOption(boundary.choices(["clip", "finite"]))
    .option("--self-area <area>", "the chain's weight for staying in a basin (default: 0)", nonNegativeNumber)
    .option("--of <type>", "tile only the points of this type; the window still comes from all points")
    .option("--against <type>", "add the concordances of this second type with the first")
    .addOption(model.choices(nullModels))
    .option(
      "--simulations <n>",
      "simulated patterns (default: 199); without --null, labels with --of and else poisson",
      positiveInteger
    )
    .option("--seed <n>", "seed of the simulations (default: 1)", integer)
    .option(
      "--hard-core <distance>",
      "least distance between points under ssi (default: the least observed)",
      positiveNumber
    )
    .option("--classical", "add Clark-Evans, rival entropies and the curves L, G and cross-L (whole in JSON)")
    .option("--max-distance <r>", "greatest r of L and cross-L; implies --classical", positiveNumber);
  addJobOptions(addOutputOptions(addInputOptions(command)))
    .addHelpText("after", examples)
    .action(run);
}

async function run(input: string, flags: Flags): Promise<void> {
  const {boundary, selfArea, of, against, simulations, seed, hardCore, maxDistance} = flags;
  const classical = flags.classical || maxDistance !== undefined;
  const options = {
    boundary,
    selfArea,
    of,
    against,
    null: flags.null,
    simulations,
    seed,
    hardCore,
    classical,
    maxDistance
  };
  checkOptions(options);
  const [{samples}, provenance] = await Promise.all([
    readInput(input, flags),
    provenanceOf("stats", input, {...flags, seed: nullSettings(options)?.seed})
  ]);
  const results = await withExecution(flags, (execution) => analyseStatistics(samples, options, execution));
  const outside = results.reduce((total, result) => total + result.outside, 0);
  if (outside > 0)
    note(
      `Left out for lying outside the window: ${outside} of ${results.reduce((total, {points}) => total + points, 0)} points.`
    );
  await emitResult(
    {
      json: () => results.map((result) => ({...result, provenance})),
      rows: () => statisticsRows(results).map((row) => ({...row, ...provenanceCells(provenance)})),
      table: () => statisticsText(results)
    },
    flags
  );
}
