import type { Extension } from "../extension.js";

declare const __extension: Extension;

export const runtime: Extension = __extension;
