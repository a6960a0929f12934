import { createRequire } from "node:module";
import path from "node:path";
import ts = require("typescript");
import type { Assignment } from "../../model/assignment/schema.js";
import { packageRoot } from "../../util/package-root.js";
import type { Finding } from "../../model/result.js";
import { isOffered, notOfferedMessage } from "../../model/offered-modules.js";
import type { SourceFile } from "../../model/file-types.js";
import { holdUnderNode, libraryText, QUICK_GLOBALS, STANDARD_LIBRARY } from "./libraries.js";
import { STUDENT_COMPILER_OPTIONS } from "./options.js";
import { resolveImport } from "./resolve-import.js";
import { forgetTrees, lineOf, parse, SUBMISSION, treeName } from "./syntax.js";
import { semanticErrorsWithinBudget } from "./type-budget.js";

const forward = (file: string): string => file.replaceAll("\\", "/");
const KIT_TYPES = forward(path.join(packageRoot, "dist", "starter", "kit", "index.d.ts"));
const FROM_PACKAGE = forward(path.join(packageRoot, "index.ts"));

const CANNOT_FIND_MODULE = new Set([2307, 2591, 2580, 2792, 2882]);

const options: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, "/").options,
  types: [],
  lib: undefined,
  noLib: true,
};
const libraryFiles = new Map<string, ts.SourceFile | undefined>();
const moduleCache = ts.createModuleResolutionCache(packageRoot, (name) => name, options);

/** The compiler's errors. Comments that would silence them do nothing. */
export function typeCheck(assignment: Assignment, sources: SourceFile[]): Finding[] {
  const isView = assignment.kind === "view";
  if (!sources.some(({ text }) => /\bdeclare\b/.test(text))) {
    const errors = findErrors(sources, isView, QUICK_GLOBALS);
    if (holdUnderNode(errors, sources)) return errors.map(({ finding }) => finding);
  }
  const nodeTypes = createRequire(FROM_PACKAGE).resolve("@types/node/index.d.ts");
  return findErrors(sources, isView, forward(nodeTypes)).map(({ finding }) => finding);
}

/** Lets go of the parsed files, which a check that was cut short may have left half bound. */
export function forgetParsedFiles(): void {
  forgetTrees();
  libraryFiles.clear();
}

function findErrors(sources: SourceFile[], isView: boolean, globals: string): { code: number; finding: Finding }[] {
  const byName = new Map(sources.map((source) => [treeName(source.path), source]));
  const program = ts.createProgram(
    [STANDARD_LIBRARY, globals, ...byName.keys()],
    options,
    compilerHost(byName, isView),
  );
  const files = [...byName.keys()].map((name) => program.getSourceFile(name)!);
  // After a syntax error, most type errors are only its echoes.
  const syntaxErrors = files.flatMap((file) => program.getSyntacticDiagnostics(file));
  const errors = syntaxErrors.length > 0 ? syntaxErrors : semanticErrorsWithinBudget(program, files);

  return errors.map(({ file, start = 0, length = 0, code, messageText }) => {
    const quotedName = /^["'](.*)["']$/.exec(file?.text.slice(start, start + length) ?? "")?.[1];
    const isImport = CANNOT_FIND_MODULE.has(code) && quotedName !== undefined;
    const message = isImport
      ? notOfferedMessage(quotedName, isView)
      : ts.flattenDiagnosticMessageText(messageText, "\n");
    const place = { file: file && byName.get(file.fileName)?.path, line: file && lineOf(file, start) };
    return { code, finding: { message: withoutOurPaths(message), ...place } };
  });
}

function compilerHost(submitted: Map<string, SourceFile>, isView: boolean): ts.CompilerHost {
  const sources = [...submitted.values()];
  const resolveOwn = (specifier: string, from: SourceFile): ts.ResolvedModuleWithFailedLookupLocations => {
    const ownFile = resolveImport(specifier, from.path, sources);
    if (ownFile !== undefined) return resolvedTo(treeName(ownFile));
    if (specifier === "rollcall/kit") return resolvedTo(KIT_TYPES);
    const isPackage = isOffered(specifier, isView) && !isOffered(specifier, false);
    return isPackage ? resolveLibrary(specifier, FROM_PACKAGE) : { resolvedModule: undefined };
  };
  return {
    getSourceFile(name, settings) {
      const source = submitted.get(name);
      return source ? parseSubmitted(source, settings) : libraryFile(name, settings);
    },
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) =>
        submitted.has(from) ? resolveOwn(text, submitted.get(from)!) : resolveLibrary(text, from),
      ),
    getModuleResolutionCache: () => moduleCache,
    fileExists: (name) => submitted.has(name) || (!name.startsWith(SUBMISSION) && ts.sys.fileExists(name)),
    readFile: (name) => (name.startsWith(SUBMISSION) ? undefined : ts.sys.readFile(name)),
    getDefaultLibFileName: () => ts.getDefaultLibFilePath(options),
    getCurrentDirectory: () => forward(packageRoot),
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile: () => {},
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
}

function parseSubmitted(
  { path, text }: SourceFile,
  settings: ts.ScriptTarget | ts.CreateSourceFileOptions,
): ts.SourceFile {
  // Same-length changes, so that positions hold. A triple-slash directive could name any file on the disk.
  const disarmed = text.replace(/@ts-(?=ignore|nocheck|expect-error)/gi, "@ts_").replace(/\/\/\/(?=\s*<)/g, "// ");
  const tree = parse({ path, text: disarmed.replace(/@jsx/gi, "@_sx") });
  // A file with no import and no export is a module all the same, and only these settings say so.
  return ts.isExternalModule(tree) ? tree : ts.createSourceFile(tree.fileName, tree.text, settings);
}

function libraryFile(name: string, settings: ts.ScriptTarget | ts.CreateSourceFileOptions): ts.SourceFile | undefined {
  if (!libraryFiles.has(name)) {
    const text = libraryText(name);
    if (text === undefined && name === KIT_TYPES)
      throw new Error("The kit's types are not built. Run `npm run build`.");
    libraryFiles.set(name, text === undefined ? undefined : ts.createSourceFile(name, text, settings));
  }
  return libraryFiles.get(name);
}

function resolveLibrary(specifier: string, from: string): ts.ResolvedModuleWithFailedLookupLocations {
  return ts.resolveModuleName(specifier, from, options, ts.sys, moduleCache);
}

function resolvedTo(resolvedFileName: string): ts.ResolvedModuleWithFailedLookupLocations {
  const extension = resolvedFileName === KIT_TYPES ? ts.Extension.Dts : path.extname(resolvedFileName);
  return { resolvedModule: { resolvedFileName, extension } };
}

function withoutOurPaths(message: string): string {
  return message
    .replaceAll(SUBMISSION, "")
    .replace(/"[^"]*\/dist\/starter\/kit\/[^"]*"/g, '"rollcall/kit"')
    .replace(/"[^"]*\/node_modules\/(?:@types\/)?([^"/]*)[^"]*"/g, '"$1"');
}
