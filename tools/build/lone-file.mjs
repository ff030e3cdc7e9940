// starmaze.html: the site's index.html with its files inside. web/page/own-files.ts takes them out again.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import PYTHON_FILES from '../../web/check/page/sandbox/pyodide-files.json' with { type: 'json' };
import { DIST, Failure } from '../shell.mjs';
import { bundle } from './bundle.mjs';
import { keptAsBase64 } from './kept.mjs';
import { NOTICES } from './notices.mjs';
import { inlineHash, scriptOfFrame } from './sandbox.mjs';

const compress = promisify(gzip);

/** Otherwise Chromium prints the file's path at the foot of every worksheet. */
const NO_FOOTER = '@page{@bottom-left{content:""}}';

/** @param {string} name */
async function classicScript(name) {
  const [{ code }] = await bundle(
    { [name]: `web/site/${name}.ts` },
    { write: false, isSite: true, format: 'iife', strict: true, codeSplitting: false },
  );
  return code;
}

/** A page on a disk can load no modules, so each entry is bundled again, whole. What it imports late still runs late. */
export async function bundleLoneScripts() {
  const [lone, main, worker] = await Promise.all(['lone', 'main', 'worker'].map(classicScript));
  return { lone, main, worker };
}

/**
 * It names no host. The sandbox's frame is made from a blob, and so is held to this policy as well as to its own:
 * that is why its script and `eval` are allowed here.
 * @param {string[]} scripts
 * @param {string} styles
 */
const policyFor = (scripts, styles) =>
  [
    "default-src 'none'",
    `script-src ${scripts.map((script) => `'${inlineHash(script)}'`).join(' ')} blob: 'unsafe-eval'`,
    `style-src '${inlineHash(styles)}'`,
    'img-src blob: data:',
    'connect-src data:',
    'worker-src blob:',
    'frame-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/**
 * @param {string} page
 * @param {[RegExp, string][]} changes
 */
const rewritten = (page, changes) =>
  changes.reduce((text, [pattern, replacement]) => {
    if (!pattern.test(text)) throw new Failure(`web/site/index.html has nothing like ${pattern}.`);
    return text.replace(pattern, () => replacement);
  }, page);

/**
 * @param {string} name
 * @param {string} base64
 */
const holder = (name, base64) => `<script type="text/plain" data-file="${name}">${base64}</script>`;

/**
 * @param {string} site The finished site's folder.
 * @param {Awaited<ReturnType<typeof bundleLoneScripts>>} scripts
 */
export async function writeLoneFile(site, { lone, main, worker }) {
  const read = (/** @type {string} */ name) => readFile(join(site, name), 'utf8');
  const pack = async (/** @type {string} */ name, /** @type {string} */ text) =>
    holder(name, (await compress(text)).toString('base64'));
  const [page, boot, css, icon, frame, notices] = await Promise.all(
    ['index.html', 'boot.js', 'site.css', 'icon.svg', 'sandbox.html', NOTICES].map(read),
  );
  const styles = css + NO_FOOTER;
  // In this order, the first search waits only for what it needs.
  const tail = await Promise.all([
    pack('main.js', main),
    `<script>${lone}</script>`,
    pack('worker.js', worker),
    ...['sandbox.html', 'sandbox.js', 'starmaze.js'].map(async (name) => pack(name, await read(name))),
    ...PYTHON_FILES.map(async (name) =>
      holder(name, await keptAsBase64(await readFile(join(site, name)), compress, '.gz')),
    ),
    `<pre>${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`,
  ]);
  const whole = rewritten(page, [
    [/data-modules/, 'data-lone'],
    [/default-src[^"]+/, policyFor([boot, lone, scriptOfFrame(frame)], styles)],
    [/icon\.svg/, `data:image/svg+xml,${encodeURIComponent(icon)}`],
    [/<link rel="stylesheet" href="site\.css">/, `<style>${styles}</style>`],
    [/<script src="boot\.js"><\/script>/, `<script>${boot}</script>`],
    [/\s*<script type="module" src="main\.js"><\/script>/, ''],
    // Apart from the body, where a dialog that opens early would follow a file that is half read.
    [/<\/body>/, `<div hidden>${tail.join('\n')}</div>\n</body>`],
  ]);
  await writeFile(join(DIST, 'starmaze.html'), whole);
}
