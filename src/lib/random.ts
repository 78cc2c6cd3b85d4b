import {randomLcg} from "d3-random";

/** A source of uniform numbers in [0, 1). */
export type Random = () => number;

/**
 * The random stream named by a seed and a path, such as `stream(seed, sampleId, simulation)`. Each unit of work takes
 * its own stream, so a result does not depend on which worker ran what.
 */
export function stream(seed: number, ...path: (string | number)[]): Random {
  // Neighbouring seeds of a congruential generator are correlated, so the name is hashed first.
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([seed, ...path])) {
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return randomLcg((hash >>> 0) / 2 ** 32);
}
