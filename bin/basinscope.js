#!/usr/bin/env node
import {existsSync} from "node:fs";

// A checkout runs what its source says now; an installed package ships the bundle and no build script.
const builder = new URL("../scripts/bundle-cli.js", import.meta.url);
if (existsSync(builder)) await (await import(builder.href)).refreshBundle();
await import("../dist/cli/main.js");
