// A host like GitHub Pages: a sub-path, gzip, ten minutes of caching and true 404s.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = path.join(import.meta.dirname, "../../../dist");
const BASE = "/someone/arbiter/";
const TYPES = {
  ".css": "text/css",
  ".csv": "text/csv",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export async function host(folder = DIST) {
  const site = {
    folder,
    isDown: false,
    isStalled: false,
    hidesIndex: false,
    maxAge: 600,
    missing: [],
    // A function that answers for the languages' files, given the response and the true contents.
    sendLanguage: null,
  };
  const packed = new Map();
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, site.url);
    if (site.isStalled) return response.writeHead(200, { "Content-Type": "text/html" }).write("<!");
    // As Cloudflare Pages does.
    if (site.hidesIndex && pathname === `${BASE}index.html`)
      return response.writeHead(308, { Location: BASE }).end();
    const file = path.join(site.folder, pathname.slice(BASE.length) || "index.html");
    const contents = pathname.startsWith(BASE) && (await readFile(file).catch(() => null));
    if (!contents) {
      site.missing.push(pathname);
      return response.writeHead(404).end();
    }
    if (site.sendLanguage && pathname.includes("/locale-"))
      return site.sendLanguage(response, contents);
    const tag = `"${createHash("sha1").update(contents).digest("hex")}"`;
    if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
    if (!packed.has(file)) packed.set(file, gzipSync(contents));
    response.setHeader("Content-Type", TYPES[path.extname(file)]);
    response.setHeader("Content-Encoding", "gzip");
    response.setHeader("ETag", tag);
    response.setHeader("Cache-Control", `max-age=${site.maxAge}`);
    response.end(packed.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
