// A plain static host for `dist/`: gzip, no fallback page, and any folder.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = new URL("../../dist/", import.meta.url);
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const zipped = new WeakMap();
let built;

/** The release build, as a map from file name to bytes that a test may change. */
export function release() {
  built ??= readdirSync(DIST).map((name) => [name, readFileSync(new URL(name, DIST))]);
  return new Map(built);
}

/** Serves `host.files` on a free loopback port, and logs the bytes sent in `host.sent`. */
export async function serve({ folder = "/", files = release(), types = {} } = {}) {
  const host = { files, sent: [] };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(folder.length) || "index.html";
    const body = path.startsWith(folder) && host.files.get(name);
    if (!body) return response.writeHead(404).end("Not found");
    if (!zipped.has(body)) zipped.set(body, gzipSync(body));
    host.sent.push({ name, bytes: zipped.get(body).length });
    const type = { ...TYPES, ...types }[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(zipped.get(body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${folder}`;
  host.close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return host;
}
