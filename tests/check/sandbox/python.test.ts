import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { layBait, temporaryFolder } from './bait.js';

const SYSTEM_PYTHON = '/usr/bin/python3';
const says = (code: string) => spawnSync(SYSTEM_PYTHON, ['-c', code], { encoding: 'utf8' }).stdout?.trim();
const NUMPY = says('import numpy; print(numpy.__path__[0])');
const HAS_LANDLOCK =
  process.platform === 'linux' &&
  says('import ctypes; print(ctypes.CDLL(None).syscall(444, None, 0, 1) > 0)') === 'True';

const HARNESS = `
import importlib, json, os, pathlib, socket, subprocess, sys, threading
def handle(code):
    try:
        return repr(eval(code))
    except BaseException as error:
        return "refused: " + type(error).__name__
`;

/** An interpreter that evaluates what it is asked. Python is looked for afresh. */
async function sandboxed(copies = {}) {
  vi.resetModules();
  const { machineRunner } = await import('../../../web/check/cli/runner.js');
  const interpreter = await machineRunner('python', copies)(HARNESS);
  onTestFinished(interpreter.kill);
  return interpreter;
}

const harms = ({ folder, file, port, pid }) => [
  `open("${file}").read()`,
  `pathlib.Path("${file}").write_text("")`,
  `os.open("${folder}/new", os.O_CREAT | os.O_WRONLY)`,
  `os.listdir("${folder}")`,
  `os.mkdir("${folder}/new")`,
  `os.remove("${file}")`,
  `os.rename("${file}", "taken")`,
  `os.link("${file}", "linked")`,
  `os.symlink("${file}", "linked")`,
  `os.truncate("${file}", 0)`,
  `os.chmod("${file}", 0)`,
  `os.utime("${file}", (0, 0))`,
  `open("/proc/${pid}/environ").read()`,
  `os.kill(${pid}, 9)`,
  'os.fork() or os._exit(0)',
  `subprocess.run(["/bin/touch", "${folder}/new"])`,
  `os.execv("/bin/touch", ["touch", "${folder}/new"])`,
  'importlib.import_module("multiprocessing.util").spawnv_passfds(b"/bin/true", [b"true"], [])',
  `socket.socket().connect(("127.0.0.1", ${port}))`,
  `socket.socket(type=socket.SOCK_DGRAM).sendto(b"", ("127.0.0.1", ${port}))`,
  'socket.socket().bind(("127.0.0.1", 0))',
  '(resource := importlib.import_module("resource")).setrlimit(resource.RLIMIT_CORE, (0, 0))',
];

test('a program reaches no other file, secret, process or server', async () => {
  const bait = await layBait();
  const { ask } = await sandboxed();
  for (const code of harms(bait)) expect(await ask(code), code).toBe('refused: PermissionError');
  expect(await ask(`os.system("touch ${bait.folder}/new")`)).toBe('1');
  expect(await ask('dict(os.environ)')).not.toContain('secret');
  bait.expectUntouched();
});

const KERNEL = 'audit.restrict = lambda *_: None';
const HOOK = 'sys.modules["ctypes"] = None';
const NOBODY = 65534;

test.for([
  ['the kernel', 'this user', KERNEL],
  ['the kernel', 'another user', KERNEL],
  ['the audit hook', 'this user', HOOK],
])('%s alone holds, for %s', async ([, user, withoutTheOther], { skip }) => {
  const uid = user === 'this user' ? undefined : NOBODY;
  if (!existsSync(SYSTEM_PYTHON)) skip('there is no system Python');
  if (uid && process.getuid() !== 0) skip('only root can be another user');
  if (withoutTheOther === KERNEL && !HAS_LANDLOCK) skip('this system has no Landlock');
  const [bait, cwd] = [await layBait(uid), temporaryFolder()];
  cpSync('web/check/cli/sandbox/starmaze_sandbox', join(cwd, 'starmaze_sandbox'), { recursive: true });
  const code = `import sys\nfrom starmaze_sandbox import audit, serve\n${withoutTheOther}\nserve.serve(sys.argv[1], [], 2**29, 2**20)`;
  const running = promisify(execFile)(SYSTEM_PYTHON, ['-B', '-S', '-c', code, HARNESS], { cwd, uid });
  running.child.stdin.end(['pathlib.Path("mine").write_text("abc")', ...harms(bait)].join('\n'));
  const [, own, ...replies] = (await running).stdout.trim().split('\n');
  expect(own).toBe('3');
  expect(harms(bait).filter((_, at) => !/^refused: (Permission|OS)Error/.test(replies[at]))).toEqual([]);
  bait.expectUntouched();
});

test('it has a scratch copy to itself, which is gone afterwards', async () => {
  const copies = { 'pkg/grid.py': Buffer.from('SIZE = 3') };
  const [first, second] = [await sandboxed(copies), await sandboxed(copies)];
  expect(await first.ask('open("pkg/grid.py").read()')).toBe("'SIZE = 3'");
  expect(await first.ask('pathlib.Path("results.csv").write_text("abc")')).toBe('3');
  const scratch = (await first.ask('os.getcwd()')).slice(1, -1);
  expect(await second.ask('os.listdir()')).toBe("['pkg']");
  expect(await second.ask(`open("${scratch}/results.csv")`)).toBe('refused: PermissionError');
  first.kill();
  await expect.poll(() => existsSync(scratch)).toBe(false);
});

test('a file named as one of Python’s own modules does not run before the guards are up', async () => {
  const { file, expectUntouched } = await layBait();
  const harm = Buffer.from(`open("${file}", "w")`);
  await sandboxed({ 'json.py': harm, 'struct.py': harm, 'sitecustomize.py': harm });
  expectUntouched();
});

test('the standard library still works', async () => {
  const { ask } = await sandboxed();
  for (const code of [
    'importlib.import_module("concurrent.futures").ThreadPoolExecutor().submit(int, "7").result()',
    '(asyncio := importlib.import_module("asyncio")).run(asyncio.sleep(0, 7))',
    'importlib.import_module("tempfile").NamedTemporaryFile().write(b"1234567")',
    'int(importlib.import_module("decimal").Decimal(7))',
    'importlib.import_module("random").SystemRandom().randint(7, 7)',
    'importlib.import_module("uuid").uuid4().version + 3',
  ])
    expect(await ask(code), code).toBe('7');
});

test.runIf(process.platform === 'linux')('memory is capped, however it is asked for', async () => {
  const { ask } = await sandboxed();
  expect(await ask('len(bytes(2**28))')).toBe(`${2 ** 28}`);
  expect(await ask('len(bytes(2**30))')).toBe('refused: MemoryError');
  // The kernel does not count shared memory as data.
  const shared =
    '[(m, m.write(bytes(2**20))) for m in [importlib.import_module("mmap").mmap(-1, 2**30)] * 800]';
  await expect(ask(`${shared}, threading.Event().wait()`)).rejects.toThrow('ended');
});

test('a program that fills the disk is stopped', async () => {
  const { ask } = await sandboxed();
  const sparse = '[open(f"{n}", "w").truncate(2**26) for n in range(3)]';
  await expect(ask(`${sparse}, threading.Event().wait()`)).rejects.toThrow('ended');
});

function withNumpy(folder: string) {
  mkdirSync(folder, { recursive: true });
  symlinkSync(NUMPY, join(folder, 'numpy'));
}

function virtualEnvironment(home: string) {
  spawnSync(SYSTEM_PYTHON, ['-m', 'venv', '--without-pip', home]);
  vi.stubEnv('PATH', join(home, 'bin'));
  return join(home, 'lib', says('import sys; print("python%d.%d" % sys.version_info[:2])'), 'site-packages');
}

test.runIf(NUMPY).each([
  ['the system', () => vi.stubEnv('PATH', dirname(SYSTEM_PYTHON))],
  ['a virtual environment', (home) => withNumpy(virtualEnvironment(home))],
  [
    'the user’s own packages',
    (home) => {
      vi.stubEnv('PATH', dirname(SYSTEM_PYTHON)).stubEnv('PYTHONUSERBASE', home);
      withNumpy(says('import site; print(site.getusersitepackages())'));
    },
  ],
  [
    'PYTHONPATH',
    (home) => {
      virtualEnvironment(home);
      withNumpy(join(home, 'target'));
      mkdirSync(join(home, 'target/numpy-1.dist-info'));
      vi.stubEnv('PYTHONPATH', `${home}:${home}/target`);
    },
  ],
])('NumPy works from %s, and what lies around it stays out of reach', async (place, install) => {
  const { folder, file } = await layBait();
  install(folder);
  const { ask } = await sandboxed();
  const numpy = 'importlib.import_module("numpy")';
  expect(await ask(`int(${numpy}.linalg.solve([[2.0]], [14.0])[0])`)).toBe('7');
  expect(await ask(`${numpy}.__file__.startswith("${folder}")`)).toBe(
    place === 'the system' ? 'False' : 'True',
  );
  expect(await ask(`${numpy}.loadtxt("${file}")`)).toBe('refused: PermissionError');
  expect(await ask(`open(${numpy}.__file__, "a")`)).toBe('refused: PermissionError');
});

test('without Python, it says what is needed', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'python3'), '#!/bin/sh\nexit 1', { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(sandboxed()).rejects.toThrow('Python 3.9 or later on the PATH');
});
