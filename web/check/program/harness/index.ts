import type { ProgramLanguage } from '../types.js';
import javascript from './javascript.js?raw';
import results from './results.js?raw';
import main from './starmaze_harness/main.py?raw';
import outline from './starmaze_harness/outline.py?raw';
import surroundings from './starmaze_harness/surroundings.py?raw';
import values from './starmaze_harness/values.py?raw';

/** Makes the package from text, each module after those that it imports, so that no runner needs files. */
const python = `
import json, sys, types
package = sys.modules["starmaze_harness"] = types.ModuleType("starmaze_harness")
for name, text in json.loads(${JSON.stringify(JSON.stringify({ outline, surroundings, values, main }))}).items():
    module = sys.modules["starmaze_harness." + name] = types.ModuleType(name)
    setattr(package, name, module)
    exec(compile(text, name, "exec"), vars(module))
handle = package.main.handle
`;

export const HARNESSES: Record<ProgramLanguage, string> = {
  python,
  // One expression, so its names stay out of the program's sight.
  javascript: `(() => {${(results + javascript).replace(/^(import .*|export )/gm, '')}return handle;})()`,
};
