import {printJson} from "../../../scripts/site/loader.js";
import {methodResults} from "./method-results.js";

printJson(await methodResults(), {digits: 7});
