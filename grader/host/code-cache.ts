// Keeps what V8 has compiled of a large script, so that the next process does not compile it again.
// Node 20 has no `module.enableCompileCache`, and packages that do this keep no function that was compiled later.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import v8 from "node:v8";
import vm from "node:vm";
import { threadId } from "node:worker_threads";

const DIGEST_BYTES = 32;

export class CodeCache {
  private unsaved: { script: vm.Script; source: Buffer; cacheFile: string }[] = [];

  constructor(private readonly folder: string) {}

  /** Runs a CommonJS file, and returns its exports. */
  load(file: string): unknown {
    const source = fs.readFileSync(file);
    const cacheFile = path.join(this.folder, `${path.basename(file)}-${v8.cachedDataVersionTag()}`);
    const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
      filename: file,
      cachedData: compiledCode(source, cacheFile),
    });
    if (script.cachedDataRejected !== false) this.unsaved.push({ script, source, cacheFile });
    const module = { exports: {} };
    script.runInThisContext()(module.exports, createRequire(file), module, file, path.dirname(file));
    return module.exports;
  }

  /** Call it after some work, because V8 compiles each function when it first runs. */
  save(): void {
    for (const { script, source, cacheFile } of this.unsaved.splice(0)) {
      const temporary = `${cacheFile}.${process.pid}-${threadId}`;
      try {
        fs.mkdirSync(this.folder, { recursive: true });
        const code = script.createCachedData();
        fs.writeFileSync(temporary, Buffer.concat([digestOf(source, code), code]));
        fs.renameSync(temporary, cacheFile);
      } catch {
        // Where the folder is read-only, each start is only slower.
        fs.rm(temporary, { force: true }, () => {});
      }
    }
  }
}

/** V8 compares only the length of the source, and would run code that is damaged or out of date. */
function compiledCode(source: Buffer, cacheFile: string): Buffer | undefined {
  try {
    const stored = fs.readFileSync(cacheFile);
    const code = stored.subarray(DIGEST_BYTES);
    return digestOf(source, code).equals(stored.subarray(0, DIGEST_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function digestOf(source: Buffer, code: Buffer): Buffer {
  return createHash("sha256").update(source).update(code).digest();
}
