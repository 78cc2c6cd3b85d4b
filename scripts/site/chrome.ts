import {execFileSync} from "node:child_process";
import {existsSync} from "node:fs";
import {createRequire} from "node:module";
import {delimiter, dirname, join} from "node:path";
import {type Browser, chromium} from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function install(): void {
  console.error("No Chrome or Chromium is on PATH, and CHROME_PATH is not set. Installing one.");
  const run = (command: string, ...args: string[]) => execFileSync(command, args, {stdio: ["ignore", 2, 2]});
  if (process.getuid?.() === 0 && onPath(["apt-get"])) {
    run("apt-get", "update");
    // Without Arial's metrics, the browser falls back to a much wider face than readers have.
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation");
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "chromium");
  }
}

/** The path of Chrome or Chromium: CHROME_PATH, one on PATH, or one that this installs. */
export function findChrome(): string {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH is ${named}, which does not exist.`);
  const find = () => named || onPath(NAMES) || [chromium.executablePath()].find(existsSync);
  if (!find()) install();
  const found = find();
  if (!found) throw new Error("No browser could be installed. Install Chrome or Chromium, and set CHROME_PATH.");
  return found;
}

/** Starts a headless browser. */
export function launchChrome(): Promise<Browser> {
  return chromium.launch({executablePath: findChrome()});
}
