import {randomNormal} from "d3-random";
import type {Cloud} from "../../cloud.js";
import {stream} from "../../random.js";

/**
 * Points along the segment [0, 1] of Eq. 24, laid in the plane: `count` even stations, each with a point on either side
 * at the distance `halfWidth`, and every point moved by a normal step of deviation `jitter`.
 */
export function stringCloud({count = 60, halfWidth = 0.02, jitter = 0, seed = 1} = {}): Cloud {
  const step = randomNormal.source(stream(seed, "string"))(0, jitter);
  const points = Array.from({length: 2 * count}, (_, i) => [
    ((i >> 1) + 0.5) / count + step(),
    (i % 2 ? halfWidth : -halfWidth) + step()
  ]);
  return {coordinates: Float64Array.from(points.flat()), dimension: 2};
}
