// Gathers the claims that the articles declare in their *.claims.ts files.
import {join} from "node:path";
import {pathToFileURL} from "node:url";
import type {Claim} from "../../../components/core/status.js";
import {printJson} from "../../../scripts/site/loader.js";
import {filesUnder, projectRoot} from "../../../scripts/site/paths.js";

const claims: Claim[] = [];
for (const file of filesUnder(join(projectRoot, "src/site")).filter((name) => name.endsWith(".claims.ts"))) {
  const {default: declare} = await import(pathToFileURL(file).href);
  claims.push(...(await declare()));
}
printJson(claims);
