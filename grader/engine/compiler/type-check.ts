import { extname } from "pathe";
import ts = require("typescript");
import { hasNodeModules, isJavaScript } from "../../model/assignment/program-kind.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { packagePath } from "../platform/package-files.js";
import type { Finding } from "../../model/result.js";
import { isOffered, notOfferedMessage, type Offer } from "../../model/offered-modules.js";
import type { SourceFile } from "../../model/file-types.js";
import {
  CHECKER_OPTIONS,
  forgetLibraries,
  libraryHost,
  resolveLibrary,
  STANDARD_LIBRARY,
  typesOfPackage,
} from "./libraries.js";
import { nodeTypesFor } from "./rare-node-types.js";
import { providedModules } from "./provided-modules.js";
import { resolveImport } from "./resolve-import.js";
import { forgetSharedChecker, isSurelyClean } from "./shared-checker.js";
import { forgetTrees, lineOf, parse, SUBMISSION, treeName, walk } from "./syntax.js";
import { semanticErrorsWithinBudget } from "./type-budget.js";

const KIT_TYPES = "dist/starter/kit/index.d.ts";

const CANNOT_FIND_MODULE = new Set([2307, 2591, 2580, 2792, 2882]);
/** What is a mistake in JavaScript too: an unknown name or file, a changed const, and a name used too early or twice. */
const JAVASCRIPT_ERRORS = new Set([2304, 2552, 2583, 2584, 2662, 2663, 18004, 2307, 2588, 2448, 2449, 2451]);

const loadedKinds = new Set<Assignment["kind"]>();
/** The compiler takes the list of libraries from it, if the next program has the same imports. */
let latestProgram: ts.Program | undefined;

export interface CompilerError extends Finding {
  /** The compiler's number for this kind of error. */
  code: number;
  /** The text that it is about, as an offset into the file. */
  start: number;
  length: number;
  isSyntax: boolean;
}

/** The compiler's errors. Comments that would silence them do nothing. */
export function typeCheck(assignment: Assignment, sources: SourceFile[]): CompilerError[] {
  const offer = { kind: assignment.kind, hasNodeModules: hasNodeModules(assignment) };
  const byName = new Map(
    [...sources, ...providedModules(assignment, sources)].map((source) => [treeName(source.path), source]),
  );
  const program = ts.createProgram(
    [STANDARD_LIBRARY, ...nodeTypesFor(typesOfPackage("@types/node"), [...byName.values()]), ...byName.keys()],
    CHECKER_OPTIONS,
    compilerHost(byName, offer),
    latestProgram,
  );
  latestProgram = program;
  const files = sources.map(({ path }) => program.getSourceFile(treeName(path))!);
  // After a syntax error, most type errors are only its echoes.
  const syntaxErrors = files.flatMap((file) => program.getSyntacticDiagnostics(file));
  const errors = syntaxErrors.length > 0 ? syntaxErrors : semanticErrors(assignment, program, files);

  return errors.map(({ file, start = 0, length = 0, code, messageText }) => {
    const quotedName = /^["'](.*)["']$/.exec(file?.text.slice(start, start + length) ?? "")?.[1];
    const isImport = CANNOT_FIND_MODULE.has(code) && quotedName !== undefined;
    const message = isImport
      ? notOfferedMessage(quotedName, offer)
      : ts.flattenDiagnosticMessageText(messageText, "\n");
    const place = { file: file && byName.get(file.fileName)?.path, line: file && lineOf(file, start) };
    return { message: withoutOurPaths(message), ...place, code, start, length, isSyntax: syntaxErrors.length > 0 };
  });
}

function semanticErrors(assignment: Assignment, program: ts.Program, files: ts.SourceFile[]): ts.Diagnostic[] {
  if (isJavaScript(assignment)) {
    const mistakes = semanticErrorsWithinBudget(program, files).filter(({ code }) => JAVASCRIPT_ERRORS.has(code));
    return [...files.flatMap(typesIn), ...mistakes];
  }
  const own = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(SUBMISSION));
  return isSurelyClean(program, own, files) ? [] : semanticErrorsWithinBudget(program, files);
}

/** JavaScript is read as TypeScript, which would accept types that Node refuses. */
function typesIn(file: ts.SourceFile): ts.Diagnostic[] {
  const found: ts.Diagnostic[] = [];
  walk(file, (node) => {
    const isType = (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) || ts.isInterfaceDeclaration(node);
    if (!isType) return;
    const messageText = "This is a TypeScript type, and JavaScript has none. Remove it.";
    const start = node.getStart(file);
    found.push({
      file,
      start,
      length: node.end - start,
      code: 8010,
      category: ts.DiagnosticCategory.Error,
      messageText,
    });
    return false;
  });
  return found;
}

/** Parses the declarations that programs of this assignment use, if that is still to do. It takes seconds. */
export function loadLibraries(assignment: Assignment): void {
  if (loadedKinds.has(assignment.kind)) return;
  const imports = assignment.kind === "view" ? ["rollcall/kit", "react", "ink"] : ["rollcall/kit"];
  typeCheck(assignment, [{ path: "libraries.ts", text: imports.map((name) => `import "${name}";`).join("\n") }]);
  loadedKinds.add(assignment.kind);
}

/** Lets go of the parsed files, which a check that was cut short may have left half bound. */
export function forgetParsedFiles(): void {
  latestProgram = undefined;
  forgetSharedChecker();
  forgetTrees();
  forgetLibraries();
  loadedKinds.clear();
}

function compilerHost(submitted: Map<string, SourceFile>, offer: Offer): ts.CompilerHost {
  const sources = [...submitted.values()];
  const resolveOwn = (specifier: string, from: SourceFile): ts.ResolvedModuleWithFailedLookupLocations => {
    const ownFile = resolveImport(specifier, from.path, sources);
    if (ownFile !== undefined) return resolvedTo(treeName(ownFile));
    if (specifier === "rollcall/kit") return resolvedTo(kitTypes(), ts.Extension.Dts);
    const isPackage = isOffered(specifier, offer) && !isOffered(specifier, { ...offer, kind: "console" });
    return isPackage ? resolveLibrary(specifier) : { resolvedModule: undefined };
  };
  return {
    ...libraryHost,
    getSourceFile(name, settings) {
      const source = submitted.get(name);
      return source ? parseSubmitted(source, settings) : libraryHost.getSourceFile(name, settings);
    },
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) =>
        submitted.has(from) ? resolveOwn(text, submitted.get(from)!) : resolveLibrary(text, from),
      ),
    hasInvalidatedResolutions: (name) => submitted.has(name),
    fileExists: (name) => submitted.has(name) || (!name.startsWith(SUBMISSION) && libraryHost.fileExists(name)),
    readFile: (name) => (name.startsWith(SUBMISSION) ? undefined : libraryHost.readFile(name)),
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

function kitTypes(): string {
  const file = packagePath(KIT_TYPES);
  if (!libraryHost.fileExists(file)) throw new Error("The kit's types are not built. Run `npm run build`.");
  return file;
}

function resolvedTo(
  resolvedFileName: string,
  extension = extname(resolvedFileName),
): ts.ResolvedModuleWithFailedLookupLocations {
  return { resolvedModule: { resolvedFileName, extension } };
}

function withoutOurPaths(message: string): string {
  return message
    .replaceAll(SUBMISSION, "")
    .replace(/"[^"]*\/dist\/starter\/kit\/[^"]*"/g, '"rollcall/kit"')
    .replace(/"[^"]*\/node_modules\/(?:@types\/)?([^"/]*)[^"]*"/g, '"$1"');
}
