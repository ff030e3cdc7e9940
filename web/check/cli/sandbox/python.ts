// Python, as a sandbox. It confines itself before it reads any of the program.
import { isWindows } from '../processes.js';
import { findPython, type Python } from './find-python.js';
import { inheritedVariables, type Launch, MOST_MEMORY_BYTES, MOST_SCRATCH_BYTES } from './launch.js';
import audit from './starmaze_sandbox/audit.py?raw';
import landlock from './starmaze_sandbox/landlock.py?raw';
import seatbelt from './starmaze_sandbox/seatbelt.py?raw';
import seccomp from './starmaze_sandbox/seccomp.py?raw';
import serve from './starmaze_sandbox/serve.py?raw';

/** Each after those that it imports. */
const MODULES = { audit, landlock, seatbelt, seccomp, serve };

/** The scratch folder leaves the path first: nothing in it may run before the guards are up. */
const BOOT = `
import sys
sys.path[:] = filter(None, sys.path)
import json, types
opening = json.loads(sys.stdin.buffer.readline())
package = sys.modules["starmaze_sandbox"] = types.ModuleType("starmaze_sandbox")
for name, text in opening.pop("modules").items():
    setattr(package, name, types.ModuleType(name))
    exec(compile(text, name, "exec"), vars(getattr(package, name)))
del sys.modules["starmaze_sandbox"]
package.serve.serve(**opening)
`;

const VARIABLES = {
  // With a fixed seed, a set of strings keeps its order from one check to the next. -I would undo that.
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  MPLBACKEND: 'Agg',
  // NumPy would set memory aside for a thread on every core.
  OPENBLAS_NUM_THREADS: '1',
  OMP_NUM_THREADS: '1',
};

let found: Promise<Python> | undefined;

export async function pythonLaunch(): Promise<Launch> {
  found ??= findPython();
  const { executable, packages } = await found;
  return {
    program: executable,
    args: ['-B', '-S', '-c', BOOT],
    // On Windows, conda's libraries are found by the PATH.
    env: { ...inheritedVariables('PYTHONHOME', ...(isWindows() ? ['PATH'] : [])), ...VARIABLES },
    opening: { modules: MODULES, packages, most_memory: MOST_MEMORY_BYTES, most_written: MOST_SCRATCH_BYTES },
  };
}
