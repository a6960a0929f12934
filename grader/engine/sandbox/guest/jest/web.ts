// Globals of Node's that QuickJS lacks. The host does their work, with Node's own.
import { ask } from "../host.js";

export const webGlobals = {
  btoa: (text: unknown) => ask("web", "btoa", String(text)),
  atob: (text: unknown) => ask("web", "atob", String(text)),
  TextEncoder: class TextEncoder {
    encode(text: unknown = ""): Uint8Array {
      return Uint8Array.from(ask("web", "encode", String(text)) as number[]);
    }
  },
  TextDecoder: class TextDecoder {
    decode(bytes: Uint8Array | ArrayBuffer): unknown {
      return ask("web", "decode", [...new Uint8Array(bytes)]);
    }
  },
  /** Its parts can be read, and not changed. */
  URL: class URL {
    declare href: string;

    constructor(address: unknown, base?: unknown) {
      const { query, ...parts } = ask("web", "parseUrl", String(address), base && String(base)) as {
        query: string[][];
      };
      const getAll = (name: string): string[] => query.filter(([key]) => key === name).map(([, value]) => value);
      const get = (name: string): string | null => getAll(name)[0] ?? null;
      Object.assign(this, parts);
      Object.defineProperty(this, "searchParams", {
        value: { getAll, get, has: (name: string) => get(name) !== null },
      });
      Object.freeze(this);
    }

    toString(): string {
      return this.href;
    }
  },
};
