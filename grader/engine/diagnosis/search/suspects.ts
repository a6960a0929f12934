// Ranks the parts of a program by how well running them goes with failing.
import ts = require("typescript");
import type { Verdict } from "../../../model/job.js";
import type { CompiledModule } from "../../compiler/compile-program.js";
import { functionAt } from "../../compiler/function-at.js";
import { originalLine } from "../../compiler/source-map.js";
import { constantAround } from "../edits/compiled-code.js";
import type { CheckRun } from "./check-runner.js";

/** One file of the program, as the search sees it. */
export interface SearchedFile {
  module: CompiledModule;
  tree: ts.SourceFile;
  nodes: ts.Node[];
}

export interface Suspect {
  file: SearchedFile;
  node: ts.Node;
  /** The first target did not run it, so only moving it could help. */
  isSkipped: boolean;
  suspicion: number;
}

/** What the checks did with the program as it was handed in. */
export interface Coverage {
  /** The failed checks that a mend must make pass: those of one criterion, the cheapest first. */
  targets: CheckRun[];
  /** Those, and some failed checks of other criteria. */
  failed: CheckRun[];
  passed: CheckRun[];
  uses(run: CheckRun, node: ts.Node): boolean;
}

/** How much likelier code is to be at fault if a check blames its function or its very line, or names a value in it. */
const [BLAMED_FUNCTION, BLAMED_LINE, NAMED] = [1.6, 1.5, 1.3];

/** What the first target ran, the most suspicious first. */
export function suspectsIn(files: SearchedFile[], coverage: Coverage, required: string[]): Suspect[] {
  const { targets, failed, passed, uses } = coverage;
  const checks = targets.map(({ check }) => check);
  const blamed = blamedNames(files, checks, required);
  const words = new Set(checks.flatMap(({ name, message }) => wordsIn(`${name} ${message}`)));
  const suspects = files.flatMap((file) =>
    file.nodes.flatMap((node) => {
      // A statement that did not run may be inside an `if` that it should stand outside.
      const isSkipped = !uses(targets[0], node);
      const place = isSkipped && ts.isStatement(node) && ts.isBlock(node.parent) ? node.parent.parent : node;
      if (isSkipped && (ts.isFunctionLike(place) || !uses(targets[0], place))) return [];
      const users = (runs: CheckRun[]): number => runs.filter((run) => uses(run, place)).length;
      const ochiai = users(failed) / Math.sqrt(failed.length * (users(failed) + users(passed)));

      const line = lineAt(file, node.getStart());
      const names = file.module.outline.functions.filter((span) => span.firstLine <= line && line <= span.lastLine);
      const isBlamed = [...names.map(({ name }) => name), constantAround(node) ?? ""].some((name) => blamed.has(name));
      const isLineBlamed = checks.some((check) => check.file === file.module.path && check.line === line);
      const isNamed = wordsIn(file.module.repairedText.split("\n", line).at(-1)!).some((word) => words.has(word));
      const blame = (isBlamed ? BLAMED_FUNCTION : 1) * (isLineBlamed ? BLAMED_LINE : 1) * (isNamed ? NAMED : 1);
      return { file, node, isSkipped, suspicion: ochiai * (users(targets) / targets.length) ** 2 * blame };
    }),
  );
  return suspects.sort((a, b) => b.suspicion - a.suspicion);
}

/**
 * The functions that the checks point at, with the helpers and constants that those use. A required function is
 * not followed, since it has checks of its own.
 */
function blamedNames(files: SearchedFile[], checks: Verdict[], required: string[]): Set<string> {
  const blamed = new Set<string>();
  for (const { module } of files) {
    for (const { file, line } of checks) if (file === module.path) blamed.add(functionIn(module, line)?.name ?? "");
  }
  blamed.delete("");
  const spans = files.flatMap(({ module }) => module.outline.functions.map((span) => ({ ...span, module })));
  for (const name of blamed) {
    for (const { module, firstLine, lastLine } of spans.filter((span) => span.name === name)) {
      const lines = module.repairedText.split("\n");
      const used = new Set(
        lines
          .slice(firstLine - 1, lastLine)
          .join("\n")
          .match(/[\w$]+/g),
      );
      for (const word of used) if (!spans.some((span) => span.name === word)) blamed.add(word);
      for (const span of spans) {
        if (used.has(span.name.split(".").at(-1)!) && !required.includes(span.name)) blamed.add(span.name);
      }
    }
  }
  return blamed;
}

/** `ticksLeft` gives "tick" and "left". Only their first five letters count. Short words and keywords say nothing. */
export function wordsIn(text: string): string[] {
  const words = (text.match(/[A-Za-z][a-z]{3,}/g) ?? []).map((word) =>
    word.toLowerCase().replace(/s$/, "").slice(0, 5),
  );
  return words.filter((word) => !/^(thi|const|retur|funct|expor|numbe|strin|else|while)$/.test(word));
}

/** The student's line behind a position in the compiled code. */
export function lineAt({ module, tree }: SearchedFile, position: number): number {
  const { line, character } = tree.getLineAndCharacterOfPosition(position);
  return originalLine(module, line + 1, character + 1) ?? 1;
}

export function functionIn(module: CompiledModule, line?: number): ReturnType<typeof functionAt> {
  return functionAt({ modules: [module] }, { file: module.path, line });
}
