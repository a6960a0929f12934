// Checks for an assignment that asks for the call graph of a starter file.
import { countOf, type FoundGraph } from "../graph/call-graph.js";
import { compareGraphs, nameMeant, type Comparison, type Difference } from "../graph/compare-graphs.js";
import { parseGraph, type WrittenGraph } from "../graph/parse-graph.js";
import { starterText } from "../../model/assignment/starter-files.js";
import { nearest } from "../../util/text/nearest.js";
import { currentSubmission } from "./current.js";
import { fail, weigh, type Failure } from "./failure.js";
import { submittedText } from "./submitted-files.js";

const FORMAT_HINT = "Write one arrow on each line, as in makeTea -> boilWater. Start any other line with #.";
const MOST_SHOWN = 4;

/** By source text, so that a starter is compiled once for a class, and again when it is edited. */
const starterGraphs = new Map<string, FoundGraph>();

/** Checks that a required file holds a graph that can be read. It carries no points and knows nothing of the answer. */
export function checkGraphIsReadable(file: string): void {
  weigh(0);
  const { arrows, problems } = readGraph(file);
  if (problems.length > 0) fail({ Got: listed(problems), hint: FORMAT_HINT, at: file, line: problems[0].line });
  if (arrows.length === 0) fail({ Got: `${file} has no arrow yet`, hint: FORMAT_HINT, at: file });
}

/**
 * Compares the boxes or the arrows in a required file with those that the compiler finds in a starter file, and gives
 * partial credit. It counts what is missing and does not name it. For a hidden suite only.
 */
export async function checkCallGraph(file: string, starterFile: string, aspect: "boxes" | "arrows"): Promise<void> {
  const found = await graphOfStarter(starterFile);
  const names = [...found.boxes, ...found.callbacks.map(({ name }) => name)];
  const written = readGraph(file, (name) => nameMeant(name, names) !== undefined);
  const comparison = compareGraphs(written, found);
  const { credit } = comparison[aspect];
  if (credit === 1) return;
  fail({
    Expected: `the ${countOf(found[aspect].length, aspect === "boxes" ? "box" : "arrow")} of the starter's ${starterFile}`,
    Got: tallied(comparison[aspect]),
    ...(aspect === "boxes" ? adviceOnBoxes(comparison) : adviceOnArrows(comparison)),
    Skipped: listed(written.problems) || undefined,
    at: file,
    credit,
  });
}

function readGraph(file: string, isFunction?: (name: string) => boolean): WrittenGraph {
  const text = submittedText(file);
  if (text === undefined)
    fail({ Got: `${file} was not handed in`, hint: `Hand in the graph in a file called ${file}.` });
  const graph = parseGraph(text, isFunction);
  if (graph.boxes.length > 0) return graph;
  const [problem] = graph.problems;
  const hint = problem && problem.line === undefined ? undefined : FORMAT_HINT;
  fail({ Got: listed(graph.problems) || `${file} has no arrow yet`, hint, at: file, line: problem?.line });
}

async function graphOfStarter(name: string): Promise<FoundGraph> {
  const text = starterText(currentSubmission().assignment, name);
  if (text === undefined) throw new Error(`The assignment has no file starter/${name}.`);
  // Loaded only now, so that the students' edition can leave out the one module that gives the answer.
  const { findCalls } = await import("../graph/find-calls.js");
  const graph = starterGraphs.get(text) ?? findCalls(name, text);
  starterGraphs.set(text, graph);
  return graph;
}

function adviceOnBoxes({ boxes: { missing, extra } }: Comparison): Failure {
  const slip = extra.find((name) => nearest(name, missing) !== undefined);
  const hints = [
    slip !== undefined && `Check the spelling of ${slip}.`,
    missing.length > 0 && "Every function that the file defines or calls is a box, also those that it imports.",
    extra.some((name) => name !== slip) && "Only functions are boxes, and only those of the starter as you got it.",
  ];
  return { Extra: firstFew(extra, ", ") || undefined, hint: hints.filter(Boolean).join(" ") };
}

function adviceOnArrows({ arrows: { missing, extra }, reversed }: Comparison): Failure {
  if (reversed.length > 0) {
    const hint = "An arrow goes from the function that calls to the function that is called.";
    return { Reversed: countOf(reversed.length, "arrow"), hint };
  }
  const hints = [
    missing.length > 0 && "Look for calls inside callbacks, and inside the brackets of other calls.",
    extra.length > 0 && "Draw an arrow only for a call that is written between the caller's own braces.",
  ];
  return { hint: hints.filter(Boolean).join(" ") };
}

function tallied({ right, missing, extra }: Difference<unknown>): string {
  return `${right} right, ${missing.length} missing, ${extra.length} extra`;
}

function listed(problems: WrittenGraph["problems"]): string {
  const lines = problems.map(({ line, message }) => (line === undefined ? message : `Line ${line}: ${message}`));
  return firstFew(lines, "\n");
}

function firstFew(items: string[], separator: string): string {
  const rest = items.length - MOST_SHOWN;
  return [...items.slice(0, MOST_SHOWN), ...(rest > 0 ? [`and ${rest} more`] : [])].join(separator);
}
