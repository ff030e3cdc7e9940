import { execFile, spawn } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { DIST, ROOT } from '../../tools/shell.mjs';

/** What a user's shell would have: nothing from the npm script and the test runner above us. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local_)?prefix)|VITEST|NODE_ENV$|STARMAZE_DIST)/.test(name),
  ),
);

/** Someone else's project, in a temporary folder outside the checkout. */
export class Consumer {
  private constructor(readonly folder: string) {}

  static async create() {
    const consumer = new Consumer(await mkdtemp(join(tmpdir(), 'starmaze-')));
    await consumer.write({ 'package.json': '{ "private": true, "type": "module" }' });
    return consumer;
  }

  path = (name: string) => join(this.folder, name);
  remove = () => rm(this.folder, { recursive: true, force: true });

  async write(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(this.path(name)), { recursive: true });
      await writeFile(this.path(name), text);
    }
  }

  /** Fails with the program's output if its status is not 0. */
  async run(program: string, args: string[], extraEnv = {}) {
    const options = { cwd: this.folder, env: { ...env, ...extraEnv }, maxBuffer: 2 ** 26 };
    return promisify(execFile)(program, args, options).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
  }

  /** Starts a server for the rest of the test, and returns the address that it prints. */
  serve(program: string, args: string[], extraEnv = {}) {
    const server = spawn(program, args, { cwd: this.folder, env: { ...env, ...extraEnv } });
    onTestFinished(() => void server.kill());
    return new Promise<string>((resolve, reject) => {
      let printed = '';
      const read = (chunk) => {
        printed += stripVTControlCharacters(String(chunk));
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed);
        if (address) resolve(address[0]);
      };
      server.stdout.on('data', read);
      server.stderr.on('data', read);
      server.on('error', reject).on('exit', () => reject(new Error(printed)));
    });
  }

  /** Packs a copy whose `prepare` builds nothing, for dist is in use by other tests. Returns the tarball. */
  async pack() {
    const manifest = await readFile(join(ROOT, 'package.json'), 'utf8');
    await this.write({ 'packed/package.json': manifest, 'packed/tools/prepare.mjs': '' });
    await cp(DIST, this.path('packed/dist'), { recursive: true });
    await cp(join(ROOT, 'LICENSE'), this.path('packed/LICENSE'));
    const { stdout } = await this.run('npm', ['pack', '--silent', './packed']);
    expect(JSON.parse(await readFile(this.path('packed/package.json'), 'utf8'))).toEqual(
      JSON.parse(manifest),
    );
    await rm(this.path('packed'), { recursive: true });
    return this.path(stdout.trim());
  }

  install = (...args: string[]) => this.run('npm', ['install', '--no-audit', '--no-fund', ...args]);

  /** With Node alone on PATH, so no compiler can be helping. */
  async expectCommandToWork(folder = 'node_modules/.bin') {
    const command = this.path(`${folder}/starmaze`);
    await mkdir(this.path('bin'));
    await this.run('ln', ['-s', process.execPath, 'bin/node']);
    const bare = { PATH: this.path('bin') };

    await this.write({ 'maze.txt': 'S#.\n.#.\n..E\n' });
    const { stdout } = await this.run(command, ['solve', 'maze.txt', '--json'], bare);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'found', cost: 4 });

    const address = await this.serve(command, [], { ...bare, PORT: '0' });
    expect(await (await fetch(address)).text()).toContain('<star-maze');
    expect((await fetch(`${address}main.js`)).headers.get('content-type')).toContain('javascript');
    return address;
  }
}
