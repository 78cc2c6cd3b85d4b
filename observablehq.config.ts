import {fileURLToPath} from "node:url";
import {siteConfig} from "./scripts/site/config.js";

export default await siteConfig({configFile: fileURLToPath(import.meta.url)});
