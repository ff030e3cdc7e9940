import type { ScriptLanguage } from '../types.js';
import jsDemo from './javascript/demo.js?raw';
import jsMain from './javascript/main.js?raw';
import jsModules from './javascript/modules.js?raw';
import jsResults from './javascript/results.js?raw';
import jsSketch from './javascript/sketch.js?raw';
import jsSurroundings from './javascript/surroundings.js?raw';
import jsValues from './javascript/values.js?raw';
import demo from './starmaze_harness/demo.py?raw';
import main from './starmaze_harness/main.py?raw';
import modules from './starmaze_harness/modules.py?raw';
import outline from './starmaze_harness/outline.py?raw';
import passages from './starmaze_harness/passages.py?raw';
import shapes from './starmaze_harness/shapes.py?raw';
import sources from './starmaze_harness/sources.py?raw';
import surroundings from './starmaze_harness/surroundings.py?raw';
import values from './starmaze_harness/values.py?raw';

// In both, each module comes after those that it imports.
const PYTHON_MODULES = { surroundings, outline, values, sources, passages, modules, shapes, demo, main };
const JAVASCRIPT_MODULES = [jsResults, jsSurroundings, jsSketch, jsModules, jsValues, jsDemo, jsMain];

/** Makes the package from text, so that no runner needs files. */
const python = `
import json, sys, types
package = sys.modules["starmaze_harness"] = types.ModuleType("starmaze_harness")
for name, text in json.loads(${JSON.stringify(JSON.stringify(PYTHON_MODULES))}).items():
    module = sys.modules["starmaze_harness." + name] = types.ModuleType(name)
    setattr(package, name, module)
    exec(compile(text, name, "exec"), vars(module))
handle = package.main.handle
`;

export const HARNESSES: Record<ScriptLanguage, string> = {
  python,
  // One expression, so its names stay out of the program's sight.
  javascript: `(() => {${JAVASCRIPT_MODULES.join('').replace(/^(import [^;]*;|export )/gm, '')}return handle;})()`,
};
