import { inflateSync } from 'fflate';
import { fromBase64 } from '../../model/base64.js';
import { rethrowFailedAllocation } from '../../model/out-of-memory.js';
import { oldBrowser } from './old-browser.js';

/** What the build makes of a module of wasm/CMakeLists.txt. */
type Built<Module> = {
  default(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Module>;
  deflatedWasmBase64: string;
};

export async function instantiate<Module>(
  { default: create, deflatedWasmBase64 }: Built<Module>,
  onInstance?: (instance: WebAssembly.Instance) => void,
): Promise<Module> {
  let compiled: WebAssembly.Module;
  try {
    compiled = await WebAssembly.compile(inflateSync(fromBase64(deflatedWasmBase64)));
  } catch (cause) {
    rethrowFailedAllocation(cause);
    throw Object.assign(oldBrowser(), { cause });
  }
  return new Promise<Module>((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => {
            onInstance?.(instance);
            receive(instance);
          })
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
