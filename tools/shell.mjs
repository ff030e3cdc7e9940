import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = resolve(ROOT, process.env.STARMAZE_DIST ?? 'dist');

/** A failure whose message says all there is to say, so it is shown without a stack. */
export class Failure extends Error {}

/**
 * Runs a program in the project's root with its output on view.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options) {
  return new Promise((done, fail) => {
    spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options })
      .on('error', (error) => fail(new Failure(`Could not run ${program}: ${error.message}`)))
      .on('close', (status) => (status === 0 ? done() : fail(new Failure(`${program} failed.`))));
  });
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(program, args, env) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8', env });
  return status === 0 ? stdout : undefined;
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** @param {string} name A program from node_modules. */
export const bin = (name) => join(ROOT, 'node_modules/.bin', name);

/**
 * Waits for every job, even after one has failed, so that one run reports all that is wrong.
 * @param {Promise<unknown>[]} jobs
 */
export async function all(jobs) {
  const errors = (await Promise.allSettled(jobs)).flatMap((job) => ('reason' in job ? [job.reason] : []));
  if (errors.length > 0) throw new Failure([...new Set(errors.map(describe))].join('\n'));
}

/**
 * Like `all`, one job after another.
 * @param {(() => Promise<unknown>)[]} jobs
 */
export function inTurn(jobs) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return all(
    jobs.map((job) => {
      last = last.then(job, job);
      return last;
    }),
  );
}

/** @param {Error} error */
const describe = (error) => (error instanceof Failure ? error.message : error.stack);

/** @param {() => Promise<unknown>} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    console.error(describe(/** @type {Error} */ (error)));
    process.exitCode = 1;
  }
}
