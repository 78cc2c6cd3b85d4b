import {Command} from "commander";
import {isExplained} from "../lib/errors.js";
import {version} from "../lib/version.js";
import {checkOutputOption} from "./support/destination.js";
import {note} from "./support/terminal.js";

/** Each is a file in this folder. It loads on demand, so that none pays for another's imports. */
const commands = [
  "stats",
  "fields",
  "cluster",
  "sweep",
  "filter",
  "cohort",
  "cohort-plan",
  "cohort-sample",
  "cohort-merge",
  "export",
  "add",
  "report"
];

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
  for (const name of commands.includes(asked) ? [asked] : commands) {
    const {register}: {register(command: Command): void} = await import(`./${name}.ts`);
    register(program.command(name));
  }
  await program.parseAsync();
} catch (error) {
  const fromSystem = error instanceof Error && "syscall" in error;
  if (!fromSystem && !isExplained(error)) throw error;
  note(`error: ${error.message}`);
  process.exitCode = 1;
}
