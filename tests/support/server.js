// A plain static host for `dist/`: gzip, no fallback page, and any folder.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, sep } from "node:path";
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
  return new Map((built ??= filesIn(DIST)));
}

/** @param {URL} folder */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((name) => statSync(new URL(name, folder)).isFile())
    .map((name) => [name, readFileSync(new URL(name, folder))]);
}

/**
 * Serves `host.files` on a free loopback port, and logs the bytes sent in `host.sent`.
 * `host.missing` is the status of the page that answers for any other file; `host.movedTo` redirects them all.
 * With `addsSlash` off, a folder without its slash gets its page and no redirect.
 */
export async function serve({ folder = "/", files = release(), types = {}, addsSlash = true } = {}) {
  const host = { files, sent: [], missing: 404 };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (host.movedTo) return response.writeHead(301, { location: host.movedTo + path.slice(folder.length) }).end();
    const nameOf = (path) => path.startsWith(folder) && path.replace(/\/$/, "/index.html").slice(folder.length);
    const lacksSlash = host.files.has(nameOf(`${path}/`));
    if (lacksSlash && addsSlash) return response.writeHead(301, { location: `${path}/` }).end();
    const name = nameOf(lacksSlash ? `${path}/` : path);
    const body = host.files.get(name);
    if (!body) return response.writeHead(host.missing, { "content-type": TYPES[".html"] }).end("Not found");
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
