// The declarations that a program is checked against. Each is found and parsed once for all programs.
import { dirname } from "pathe";
import ts = require("typescript");
import { host } from "../platform/host.js";
import { packagePath, readText } from "../platform/package-files.js";
import { STUDENT_COMPILER_OPTIONS } from "./options.js";
import { withoutRareFiles } from "./rare-node-types.js";

/** TypeScript's own library as one file. As some seventy, finding them anew for each program costs as much as checking it. */
export const STANDARD_LIBRARY = "/standard-library.d.ts";

/** The students' options, for a program that names its libraries among its files. */
export const CHECKER_OPTIONS: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, "/").options,
  types: [],
  lib: undefined,
  noLib: true,
};

const parsed = new Map<string, ts.SourceFile | undefined>();
const resolutions = ts.createModuleResolutionCache("/", (name) => name, CHECKER_OPTIONS);

/** A compiler host that knows the libraries, and no other file. */
export const libraryHost: ts.CompilerHost = {
  getSourceFile(name, settings) {
    if (!parsed.has(name)) {
      const text = libraryText(name);
      const needed = text && name.endsWith("/@types/node/index.d.ts") ? withoutRareFiles(text) : text;
      parsed.set(name, needed === undefined ? undefined : ts.createSourceFile(name, needed, settings));
    }
    return parsed.get(name);
  },
  fileExists: (name) => host().files.exists(name),
  readFile: readText,
  realpath: (name) => host().files.realPath(name),
  getModuleResolutionCache: () => resolutions,
  getDefaultLibFileName: () => STANDARD_LIBRARY,
  getCurrentDirectory: () => packagePath("."),
  getCanonicalFileName: (name) => name,
  useCaseSensitiveFileNames: () => true,
  getNewLine: () => "\n",
  writeFile: () => {},
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
};

export function libraryText(name: string): string | undefined {
  return name === STANDARD_LIBRARY ? standardLibraryText() : readText(name);
}

/** What an import in a library leads to. Without `from`, what one in rollcall itself would. */
export function resolveLibrary(
  specifier: string,
  from = packagePath("index.ts"),
): ts.ResolvedModuleWithFailedLookupLocations {
  // Node's types declare their own modules, so a search of the disk for each would be wasted.
  if (from.includes("/@types/node/") && specifier !== "undici-types") return { resolvedModule: undefined };
  return ts.resolveModuleName(specifier, from, CHECKER_OPTIONS, libraryHost, resolutions);
}

/** The main file of declarations of an installed package. */
export function typesOfPackage(name: string): string {
  const { resolvedModule } = resolveLibrary(name);
  if (resolvedModule) return resolvedModule.resolvedFileName;
  throw new Error(`The package ${name} is not installed. Run \`npm install\`.`);
}

export function forgetLibraries(): void {
  parsed.clear();
}

function standardLibraryText(): string {
  const folder = dirname(typesOfPackage("typescript"));
  const included = new Set<string>();
  const withItsReferences = (library: string): string => {
    if (included.has(library)) return "";
    included.add(library);
    const text = new TextDecoder().decode(host().files.read(`${folder}/lib.${library}.d.ts`));
    return text.replace(/^\/\/\/ <reference lib="(.*?)".*/gm, (_line, other: string) => withItsReferences(other));
  };
  return STUDENT_COMPILER_OPTIONS.lib.map(withItsReferences).join("\n");
}
