import {range} from "d3-array";
import type {Cloud} from "../cloud.js";
import {type Execution, inlineRunner, spread} from "../execution.js";
import {checkStack, type FieldGrid, type Grid} from "../parzen/grid.js";
import {fieldTasks} from "./field-tasks.js";

/**
 * `fieldGrids`, with the scales dealt among the workers in turn, since the small ones cost most. Each worker prepares
 * the cloud once. The values do not depend on `execution`.
 */
export async function analyseGrids(
  {coordinates, dimension, weights}: Cloud,
  grid: Grid,
  sigmas: readonly number[],
  execution: Execution<typeof fieldTasks> = {}
): Promise<FieldGrid[]> {
  checkStack(grid, sigmas);
  const {runner = inlineRunner(fieldTasks), signal} = execution;
  const hands = Math.min(runner.size, sigmas.length);
  const work = (hand: number) =>
    runner.run(
      "gridStack",
      [{coordinates, dimension, weights}, grid, sigmas.filter((_, k) => k % hands === hand)],
      signal
    );
  const stacks = await spread("Shares of the scales", range(hands), work, execution);
  return sigmas.map((_, k) => stacks[k % hands][Math.floor(k / hands)]);
}
