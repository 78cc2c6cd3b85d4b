/** Bad input or options. The message names the place, the cause and the remedy, and is shown without a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** An iteration ran out of steps. It is thrown in place of an unconverged value. */
export class ConvergenceError extends Error {
  override name = "ConvergenceError";
}

/** Whether `error` is meant for the user. It goes by name, because an error loses its class when it leaves a worker. */
export function isExplained(error: unknown): error is Error {
  return error instanceof Error && (error.name === "InputError" || error.name === "ConvergenceError");
}
