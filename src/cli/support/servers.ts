import {type ChildProcess, spawn} from "node:child_process";
import {once} from "node:events";
import {createServer} from "node:http";
import {createRequire} from "node:module";
import type {AddressInfo} from "node:net";
import sirv from "sirv";
import {projectRoot} from "./project.js";

export interface Server {
  /** The site's root, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Runs Framework's command line in `folder`. `output` gives all that it has printed. */
function framework(folder: string, args: string[]): {child: ChildProcess; output: () => string} {
  const bin = createRequire(import.meta.url).resolve("@observablehq/framework/dist/bin/observable.js");
  const child = spawn(process.execPath, [bin, ...args], {cwd: folder, stdio: ["ignore", "pipe", "pipe"]});
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  return {child, output: () => output};
}

/** Builds the Framework project whose config is in `folder`, and returns what the build printed. */
export async function buildSite(folder = projectRoot): Promise<string> {
  const {child, output} = framework(folder, ["build"]);
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`The site did not build:\n${output().slice(-4000)}`);
  return output();
}

async function listen(server: ReturnType<typeof createServer>): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** Serves a built site on this machine under `base`, as a static host would. */
export async function serveFolder(folder: string, base = "/"): Promise<Server> {
  const files = sirv(folder, {dev: true});
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  const url = `http://127.0.0.1:${await listen(server)}${base}`;
  return {url, close: async () => void server.close().closeAllConnections()};
}

/** Starts the preview of the Framework project whose config is in `folder`, on a free port. */
export async function startPreview(folder = projectRoot): Promise<Server & {output: () => string}> {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  const {child, output} = framework(folder, ["preview", "--no-open", "--port", String(port)]);
  const url = `http://127.0.0.1:${port}/`;
  const closed = once(child, "exit");
  await new Promise<void>((resolve, reject) => {
    child.stdout!.on("data", () => output().includes(url) && resolve());
    void closed.then(() => reject(new Error(`The preview did not start:\n${output()}`)));
  });
  return {url, output, close: async () => void (await (child.kill("SIGKILL"), closed))};
}
