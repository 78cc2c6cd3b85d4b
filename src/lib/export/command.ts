/** Options by the names that the library gives them, such as `selfArea`. */
export type Flags = Record<string, unknown>;

/** Switches that only have a `--no-` form. */
const ON_BY_DEFAULT = ["centre", "clusters"];

/** `word` as one argument of a POSIX shell, with nothing in it expanded. */
export function shellWord(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function flagWords(key: string, value: unknown): string[] {
  if (value == null || value === ON_BY_DEFAULT.includes(key)) return [];
  if (key === "phenotypes" || key === "phenotype") {
    return Object.entries(value).flatMap(([name, rule]) => ["--phenotype", `${name}=${rule}`]);
  }
  const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
  return [`--${name}`, Array.isArray(value) ? value.join(key === "sigma" ? ":" : ",") : String(value)];
}

/** The command line that repeats a run. Names and labels are quoted, so it is safe to paste whatever they hold. */
export function repeatCommand(command: string, input: string, flags: Flags): string {
  const words = Object.entries(flags).flatMap(([key, value]) => flagWords(key, value));
  return ["basinscope", command, input.startsWith("-") ? `./${input}` : input, ...words].map(shellWord).join(" ");
}
