// What an editor asks about the place of its cursor. The libraries are parsed once more for it, with their comments.
import ts = require("typescript");
import type { SourceFile } from "../../model/file-types.js";
import { packagePath } from "../platform/package-files.js";
import {
  CHECKER_OPTIONS,
  libraryHost,
  libraryText,
  resolveLibrary,
  STANDARD_LIBRARY,
  typesOfPackage,
} from "./libraries.js";
import { resolveImport } from "./resolve-import.js";

export interface Cursor {
  files: Pick<SourceFile, "path" | "text">[];
  path: string;
  offset: number;
}

export interface Completion {
  name: string;
  /** The compiler's word for it, such as `function` or `const`. */
  kind: string;
  /** Declared in the student's own files, or a member of what stands before the dot. */
  isNear: boolean;
}

export interface Description {
  signature: string;
  comment: string;
  start: number;
  length: number;
}

const FOLDER = "/edited/";
const OUR_TYPES: Record<string, string> = {
  "rollcall/kit": "dist/starter/kit/index.d.ts",
  "rollcall/scripted": "dist/starter/scripted/index.d.ts",
};
/** The compiler ranks local names and members at this or before it, and globals and keywords after. */
const LAST_NEAR_RANK = "13";

let files: Cursor["files"] = [];
const editedText = (name: string): string | undefined => files.find(({ path }) => FOLDER + path === name)?.text;

const service = ts.createLanguageService({
  getCompilationSettings: () => ({ ...CHECKER_OPTIONS, allowJs: true }),
  getScriptFileNames: () => [
    STANDARD_LIBRARY,
    typesOfPackage("@types/node"),
    ...files.map(({ path }) => FOLDER + path),
  ],
  getScriptVersion: (name) => editedText(name) ?? "",
  getScriptSnapshot(name) {
    const text = editedText(name) ?? libraryText(name);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  resolveModuleNameLiterals: (literals, from) => literals.map(({ text }) => resolve(text, from)),
  getCurrentDirectory: libraryHost.getCurrentDirectory,
  getDefaultLibFileName: libraryHost.getDefaultLibFileName,
  fileExists: (name) => editedText(name) !== undefined || libraryHost.fileExists(name),
  readFile: libraryHost.readFile,
  useCaseSensitiveFileNames: () => true,
});

export function completionsAt(cursor: Cursor): Completion[] {
  files = cursor.files;
  const { entries = [] } = service.getCompletionsAtPosition(FOLDER + cursor.path, cursor.offset, {}) ?? {};
  return entries
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText }) => ({ name, kind, isNear: sortText <= LAST_NEAR_RANK }));
}

export function descriptionAt(cursor: Cursor): Description | undefined {
  files = cursor.files;
  const info = service.getQuickInfoAtPosition(FOLDER + cursor.path, cursor.offset);
  if (info === undefined) return undefined;
  // An imported name is described twice: as what it is, and as an import.
  const signature = ts.displayPartsToString(info.displayParts).replace(/^\(alias\) |\nimport .*$/g, "");
  return { signature, comment: ts.displayPartsToString(info.documentation), ...info.textSpan };
}

function resolve(specifier: string, from: string): ts.ResolvedModuleWithFailedLookupLocations {
  if (!from.startsWith(FOLDER)) return resolveLibrary(specifier, from);
  const own = resolveImport(specifier, from.slice(FOLDER.length), files);
  if (own !== undefined) return { resolvedModule: { resolvedFileName: FOLDER + own, extension: ts.Extension.Ts } };
  if (!Object.hasOwn(OUR_TYPES, specifier)) return resolveLibrary(specifier);
  return { resolvedModule: { resolvedFileName: packagePath(OUR_TYPES[specifier]), extension: ts.Extension.Dts } };
}
