import { decompressFile } from 'js-lzma';
import { fromBase64 } from '../../model/base64.js';
import { rethrowFailedAllocation } from '../../model/out-of-memory.js';
import { oldBrowser } from './old-browser.js';

/** What the build makes of a module of wasm/CMakeLists.txt. */
type Built<Module> = {
  default(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Module>;
  packedWasmBase64: string;
};

/** LZMA, which makes the binary a quarter smaller than deflate does. Its header holds the size. */
function unpacked(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  let [read, written] = [0, 0];
  decompressFile(
    { readByte: () => packed[read++] },
    {
      writeByte: (byte) => {
        bytes[written++] = byte;
      },
    },
  );
  return bytes;
}

export async function instantiate<Module>(
  { default: create, packedWasmBase64 }: Built<Module>,
  onInstance?: (instance: WebAssembly.Instance) => void,
): Promise<Module> {
  let compiled: WebAssembly.Module;
  try {
    compiled = await WebAssembly.compile(unpacked(fromBase64(packedWasmBase64)));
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
