import {strToU8, zipSync} from "fflate";
import {formatJson} from "../../../components/core/download.js";
import {evidence} from "./evidence-results.js";

const {samples, pairs, fluGroups, ...results} = await evidence();
const files = Object.entries({...results, pairs: {pairs, fluGroups}, ...samples});
const archive = Object.fromEntries(files.map(([name, contents]) => [`${name}.json`, strToU8(formatJson(contents))]));
process.stdout.write(zipSync(archive, {level: 0}));
