// node:fs as a program meets it, in the sandbox and under `rollcall run`: the instructor's files, and standard input.
import type { Entry } from "./provided-files.js";

/** What it is built on. */
export interface FsBackend {
  lookUp(path: string): Entry | undefined;
  /** Undefined at the end of standard input. */
  readLine(): string | undefined;
  /** All that is left of standard input. */
  readInput(): string;
  write(descriptor: 1 | 2, text: string): void;
  bytesOf(text: string): Uint8Array;
  /** A stream of this text, or else of standard input. */
  streamOf(text?: string): object;
  /** Calls back after the code that is running now. */
  later(work: () => void): void;
}

type Options = string | { encoding?: string | null; withFileTypes?: boolean } | null;
type Operation = (...args: never[]) => unknown;

const CHANGES = ["writeFile", "appendFile", "mkdir", "rm", "rmdir", "unlink", "rename", "copyFile"];

export function readOnlyFs(backend: FsBackend): { promises: object } {
  function entryAt(path: unknown): Entry {
    const entry = backend.lookUp(nameOf(path));
    if (entry !== undefined) return entry;
    const names = backend.lookUp(".") as string[];
    const known =
      names.length > 0 ? `The files here are ${names.join(", ")}.` : "This assignment has no files to read.";
    throw errorWith("ENOENT", `no such file or directory, open '${nameOf(path)}'. ${known}`);
  }

  function textAt(path: unknown): string {
    const entry = isInput(path) ? backend.readInput() : entryAt(path);
    if (typeof entry === "string") return entry;
    throw errorWith("EISDIR", `${nameOf(path)} is a folder, not a file.`);
  }

  function statOf(path: unknown): object {
    const entry = entryAt(path);
    const isFile = typeof entry === "string";
    return { size: isFile ? backend.bytesOf(entry).length : 0, isFile: () => isFile, isDirectory: () => !isFile };
  }

  function refuse(): never {
    throw errorWith("EROFS", "files can only be read here, and only whole. Use readFileSync, and print your results.");
  }

  function write(target: unknown, text: unknown): void {
    if (target === 1 || target === "/dev/stdout") backend.write(1, String(text));
    else if (target === 2 || target === "/dev/stderr") backend.write(2, String(text));
    else refuse();
  }

  /** What is left of the line that `read` took last. */
  let unread: Uint8Array = new Uint8Array();
  function read(descriptor: unknown, into: Uint8Array, start?: number | null, length?: number): number {
    if (!isInput(descriptor)) refuse();
    if (unread.length === 0) unread = backend.bytesOf(backend.readLine()?.concat("\n") ?? "");
    const piece = unread.subarray(0, length ?? into.length - (start ?? 0));
    into.set(piece, start ?? 0);
    unread = unread.subarray(piece.length);
    return piece.length;
  }

  const operations: Record<string, Operation> = {
    ...Object.fromEntries(CHANGES.map((name) => [name, refuse])),
    writeFile: write,
    write,
    read,
    open: (path: unknown) => (isInput(path) ? 0 : refuse()),
    close: () => undefined,
    readFile: (path: unknown, options?: Options) =>
      hasEncoding(options) ? textAt(path) : backend.bytesOf(textAt(path)),
    readdir(path: unknown, options?: Options): unknown[] {
      const names = entryAt(path);
      if (typeof names === "string") throw errorWith("ENOTDIR", `${nameOf(path)} is a file, not a folder.`);
      return Object(options).withFileTypes
        ? names.map((name) => ({ name, ...statOf(`${nameOf(path)}/${name}`) }))
        : names;
    },
    stat: statOf,
    lstat: statOf,
    access: (path: unknown) => void entryAt(path),
  };

  const promises: Record<string, unknown> = {};
  const fs: Record<string, unknown> = {
    constants: { F_OK: 0, R_OK: 4, W_OK: 2 },
    existsSync: (path: unknown) => backend.lookUp(nameOf(path)) !== undefined,
    createReadStream: (path: unknown) => backend.streamOf(isInput(path) ? undefined : textAt(path)),
    createWriteStream: refuse,
  };
  for (const [name, operation] of Object.entries(operations)) {
    fs[`${name}Sync`] = operation;
    promises[name] = async (...args: never[]) => operation(...args);
    fs[name] = (...args: never[]): void => {
      const callback = args.pop() as unknown as (error: unknown, result?: unknown) => void;
      let outcome: Parameters<typeof callback>;
      try {
        outcome = [null, operation(...args)];
      } catch (error) {
        outcome = [error];
      }
      backend.later(() => callback(...outcome));
    };
  }
  return Object.assign(fs, { promises });
}

function isInput(path: unknown): boolean {
  return path === 0 || path === "/dev/stdin";
}

/** A path may be a file URL. One from Windows has a slash before its drive. */
function nameOf(path: unknown): string {
  const text = String(path);
  return text.startsWith("file://") ? decodeURIComponent(text.replace(/^file:\/\/(\/(?=\w:))?/, "")) : text;
}

function hasEncoding(options?: Options): boolean {
  return typeof options === "string" || Boolean(options?.encoding);
}

function errorWith(code: string, message: string): Error {
  return Object.assign(new Error(`${code}: ${message}`), { code });
}
