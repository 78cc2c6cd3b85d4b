import {uniformFloat64} from "pure-rand/distribution/uniformFloat64";
import {xoroshiro128plusFromState} from "pure-rand/generator/xoroshiro128plus";

/** A source of uniform numbers in [0, 1). */
export type Random = () => number;

/**
 * The random stream named by a seed and a path, such as `stream(seed, sampleId, simulation)`. Each unit of work takes
 * its own stream, so a result does not depend on which worker ran what. The generator is xoroshiro128+.
 */
export function stream(seed: number, ...path: (string | number)[]): Random {
  const name = JSON.stringify([seed, ...path]);
  // Similar names must give unrelated streams, so each word of the state is its own hash of the name.
  const state = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344].map((hash) => {
    for (let i = 0; i < name.length; i++) {
      hash = Math.imul(hash ^ name.charCodeAt(i), 0x85ebca6b);
      hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
      hash ^= hash >>> 16;
    }
    return hash;
  });
  const generator = xoroshiro128plusFromState(state);
  return () => uniformFloat64(generator);
}
