import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Flags, toWholeNumber, UsageError } from '../terminal/flags.js';

export const HOST = '127.0.0.1';
export const DEFAULT_PORT = 4747;

const SITE = fileURLToPath(new URL('./site', import.meta.url));
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.tar': 'application/x-tar',
  '.txt': 'text/plain; charset=utf-8',
  '.zip': 'application/zip',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

async function respond({ method, url = '/' }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
    return;
  }
  // Serving only the names that the site lists leaves no path to escape by.
  const name = url.split('?')[0].replace(/\/$/, '/index.html').slice(1).replaceAll('/', sep);
  const type = TYPES[extname(name)];
  if (!type || !(await readdir(SITE, { recursive: true })).includes(name)) {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    return;
  }
  const body = await readFile(join(SITE, name));
  response.writeHead(200, {
    'content-type': type,
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

export async function runServe(flags: Flags): Promise<number> {
  const given = flags.port ?? (process.env.PORT || String(DEFAULT_PORT));
  const port = toWholeNumber(flags.port === undefined ? 'PORT' : '--port', given, 65_535);
  if (!existsSync(join(SITE, 'index.html')))
    throw new UsageError(`The page is missing from ${SITE}. Run npm run build.`);
  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.writeHead(500).end());
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`;
    throw new UsageError(`Port ${port} ${reason}. Set PORT to another, or to 0 for any free one.`);
  }
  console.log(
    `starmaze is at http://${HOST}:${(server.address() as AddressInfo).port}/\nPress Ctrl+C to stop.`,
  );
  return 0;
}
