import {printJson} from "../../../scripts/site/loader.js";
import {clusterResults} from "./clusters-results.js";

printJson(await clusterResults(), {digits: 9});
