import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export type Headers = Record<string, string>;
export type Server = Awaited<ReturnType<typeof serveFolder>>;

/** A static host on loopback. Files added with `add` come before the folder's. */
export async function serveFolder(folder: string) {
  const added = new Map<string, { body: string | Uint8Array; headers: Headers }>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = added.get(path)?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    const missing = path === '/favicon.ico' ? 204 : 404;
    response.writeHead(body === undefined ? missing : 200, {
      'content-type': TYPES[extname(path)] ?? 'text/plain; charset=utf-8',
      ...added.get(path)?.headers,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    /** Returns the file's URL. */
    add(path: string, body: string | Uint8Array, headers: Headers = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
