import {Command} from "commander";
import {isExplained} from "../lib/errors.js";
import {version} from "../lib/version.js";
import {checkOutputOption} from "./support/destination.js";
import {note} from "./support/terminal.js";

/** Each command loads on demand, so that none pays for another's imports. */
const commands: Record<string, () => Promise<{register(command: Command): void}>> = {
  stats: () => import("./stats.js"),
  fields: () => import("./fields.js"),
  cluster: () => import("./cluster.js"),
  sweep: () => import("./sweep.js"),
  cohort: () => import("./cohort.js"),
  report: () => import("./report.js"),
  serve: () => import("./serve.js"),
  export: () => import("./export.js"),
  add: () => import("./add.js"),
  filter: () => import("./filter.js"),
  "cohort-plan": () => import("./cohort-plan.js"),
  "cohort-sample": () => import("./cohort-sample.js"),
  "cohort-merge": () => import("./cohort-merge.js")
};

const program = new Command("basinscope")
  .description("Voronoi-Markov statistics and Parzen fields for point patterns.")
  .version(version)
  .showHelpAfterError("Add --help to see the options.")
  .hook("preAction", (_, command) => checkOutputOption(command, "out"));

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

try {
  const asked = process.argv[2];
  for (const name of Object.hasOwn(commands, asked) ? [asked] : Object.keys(commands)) {
    (await commands[name]()).register(program.command(name));
  }
  await program.parseAsync();
} catch (error) {
  const fromSystem = error instanceof Error && "syscall" in error;
  if (!fromSystem && !isExplained(error)) throw error;
  note(`error: ${error.message}`);
  process.exitCode = 1;
}
