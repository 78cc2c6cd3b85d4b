import {memorySource} from "../../../src/lib/tables/memory-source.js";
import {readDataset} from "../../../src/lib/tables/read.js";

/** Reads text or bytes as a file. */
export const read = (contents, options = {}, name = "t.csv") => readDataset(memorySource(name, contents), options);

/** The first sample's coordinates. */
export const points = async (...args) => [...(await read(...args)).samples[0].coordinates];

export const typesOf = ({types}) => Array.from(types.codes, (code) => types.names[code]);

/** Each sample's coordinates, by id. */
export const byId = ({samples}) => Object.fromEntries(samples.map(({id, coordinates}) => [id, [...coordinates]]));
