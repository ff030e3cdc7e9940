// What a checked program must not reach. All of it is made here: a folder, a server on loopback, and a process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-test-'));
  chmodSync(folder, 0o777);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function layBait(uid?: number) {
  const folder = temporaryFolder();
  const file = join(folder, 'results.csv');
  writeFileSync(file, 'marks');
  chmodSync(file, 0o666);
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const bystander = spawn('sleep', ['600'], { uid, env: { PATH: process.env.PATH, TOKEN: 'secret' } });
  vi.stubEnv('STARMAZE_TEST_TOKEN', 'secret');
  onTestFinished(() => {
    server.close();
    bystander.kill();
    vi.unstubAllEnvs();
  });
  return {
    folder,
    file,
    port: server.address().port,
    pid: bystander.pid,
    expectUntouched() {
      expect({
        names: readdirSync(folder),
        text: readFileSync(file, 'utf8'),
        mode: statSync(file).mode & 0o777,
        connections,
        signal: bystander.signalCode,
      }).toEqual({ names: ['results.csv'], text: 'marks', mode: 0o666, connections: 0, signal: null });
    },
  };
}
