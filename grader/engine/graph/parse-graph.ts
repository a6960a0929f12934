import { graphOf, type Arrow, type CallGraph } from "./call-graph.js";
import { tokensOf, type Token } from "./tokens.js";

export const MAX_GRAPH_CHARACTERS = 50_000;
const MAX_ARROWS = 10_000;

interface GraphProblem {
  line?: number;
  message: string;
}

/** What could be read of a graph. A line that has a problem adds nothing to it, and spoils no other line. */
export interface WrittenGraph extends CallGraph {
  problems: GraphProblem[];
}

/** A box as it is written. DOT and Mermaid may give it a short id in one place and its label in another. */
interface Mention {
  id: string;
  label?: string;
  /** Round brackets hold a label in Mermaid, and parameters anywhere else. */
  isRound?: boolean;
}

/** Lines of DOT and Mermaid that say how the graph looks, and nothing about what is in it. */
const LAYOUT_LINE =
  /^[ \t]*(?:(?:classDef|class|style|linkStyle|click|direction|subgraph)[ \t]+[\w"][^{\n]*$|(?:accTitle|accDescr|title):.*|end[ \t]*$)/gm;
const HEADING =
  /^[ \t]*(?:(?:graph|flowchart(?:-\w+)?)(?:[ \t]+(?:TB|TD|BT|LR|RL)\b|[ \t]*(?=;|$))|stateDiagram\S*)/gim;
const DOT_BLOCK = /\b(?:strict\s+)?(?:di|sub)?graph\b[ \t]*(?:"[^"\n]{0,80}"|[\w -]{0,80})\s{0,20}\{/gi;
const FRONT_MATTER = /^---\n[^]{0,1000}?\n---$/m;
const LIST_MARK = /^[ \t]*(?:[-*+•]|\d+[.)])[ \t]+/gm;
/** Mermaid's diamond and hexagon, whose braces would otherwise be a group of DOT. */
const BRACED_LABEL = /(?<=\w)\{{1,2}([^{}\n]*)\}{1,2}/g;
const DOT_DEFAULTS = new Set(["node", "edge", "graph"]);

/**
 * Reads a graph written as `caller -> callee` lines, as DOT or as Mermaid. It accepts any text.
 * `isFunction` settles which name is meant in `tick(game)` and in `A(tick)`.
 */
export function parseGraph(text: string, isFunction: (name: string) => boolean = () => false): WrittenGraph {
  if (text.length > MAX_GRAPH_CHARACTERS) {
    return refused(`It has more than ${MAX_GRAPH_CHARACTERS} characters. Keep only the graph in it.`);
  }
  if (/^\s*(?:\{\\rtf|%PDF|PK\p{Cc}|.PNG|<\?xml|<svg|<mxfile)/u.test(text) || text.split("\0").length > 10) {
    return refused("It is a document or a picture. Type the graph in your code editor, and save it as plain text.");
  }
  const lines = text.split(/\r\n?|\n/);
  const isMermaid = text.search(HEADING) >= 0;
  const mentions: Mention[] = [];
  const arrows: Arrow[] = [];
  const problems: GraphProblem[] = [];
  for (const statement of statementsOf(tokensOf(withoutLayout(lines.join("\n"), isMermaid)))) {
    const chain = chainOf(statement);
    if (typeof chain === "string") {
      const { line } = statement[0];
      if (problems.at(-1)?.line !== line) problems.push({ line, message: `${chain}: ${excerpt(lines[line - 1])}` });
      continue;
    }
    mentions.push(...chain.groups.flat());
    for (const [index, link] of chain.links.entries()) {
      const ends = chain.groups.slice(index, index + 2);
      const [callers, callees] = link.kind === "arrow" ? ends : ends.reverse();
      if (arrows.length + callers.length * callees.length > MAX_ARROWS) {
        return refused(`It has more than ${MAX_ARROWS} arrows. Write an arrow only where there is a call.`);
      }
      for (const caller of callers) arrows.push(...callees.map((callee) => ({ from: caller.id, to: callee.id })));
    }
  }
  const labelled = mentions.filter(({ id, label, isRound }) => {
    if (!label) return false;
    return isRound ? !isFunction(id) && (isFunction(label) || isMermaid) : isFunction(label) || !isFunction(id);
  });
  const labels = new Map(labelled.map(({ id, label }) => [id, label]));
  const nameOf = (id: string): string => labels.get(id) ?? id;
  const boxes = mentions.map(({ id }) => nameOf(id));
  const named = arrows.map(({ from, to }) => ({ from: nameOf(from), to: nameOf(to) }));
  return { ...graphOf(boxes, named), problems };
}

function refused(message: string): WrittenGraph {
  return { boxes: [], arrows: [], problems: [{ message }] };
}

/** Blanks what is not a box or an arrow. Every line keeps its number. */
function withoutLayout(text: string, isMermaid: boolean): string {
  const lineEndsOf = (matched: string): string => matched.replace(/[^\n]/g, "");
  const plain = text
    .replace(FRONT_MATTER, (matched) => (/->|→/.test(matched) ? matched : lineEndsOf(matched)))
    .replace(DOT_BLOCK, (matched) => `;${lineEndsOf(matched)}`)
    .replace(LAYOUT_LINE, "")
    .replace(LIST_MARK, "")
    .replace(/^[ \t]*[-=_*]{3,}[ \t]*$/gm, "");
  return isMermaid ? plain.replace(HEADING, "").replace(BRACED_LABEL, "[$1]") : plain;
}

/** Splits at line ends and semicolons. After an arrow, `{ a; b }` is one group and may run over several lines. */
function statementsOf(tokens: Token[]): Token[][] {
  const statements: Token[][] = [[]];
  let groupEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const current = statements[statements.length - 1];
    if (token.kind === "open") groupEnd = endOfGroup(tokens, index);
    if (index <= groupEnd) {
      const isInner = index < groupEnd && token.kind !== "open";
      if (isInner && token.kind === "name" && ["name", "shape"].includes(current.at(-1)?.kind ?? "")) {
        current.push({ ...token, kind: "and" });
      }
      if (isInner && token.kind !== "end") current.push(token);
    } else if (["end", "open", "close"].includes(token.kind)) statements.push([]);
    else current.push(token);
  }
  return statements.filter((statement) => statement.length > 0 && !isSetting(statement));
}

/** Where the braces that open here close, if they hold only a list of boxes. Otherwise -1. */
function endOfGroup(tokens: Token[], open: number): number {
  let index = open + 1;
  while (["name", "shape", "and", "end"].includes(tokens[index]?.kind)) index++;
  return tokens[index]?.kind === "close" ? index : -1;
}

/** DOT's `rankdir=LR` and `node [shape=box]`. */
function isSetting(statement: Token[]): boolean {
  const [first, second] = statement;
  if (statement.some(isLink)) return false;
  return second?.kind === "equals" || (DOT_DEFAULTS.has(first.text) && second?.kind === "shape");
}

function isLink({ kind }: Token): boolean {
  return kind === "arrow" || kind === "back-arrow";
}

/** Reads `a, b -> c -> d`, or says what is wrong with it. */
function chainOf(statement: Token[]): { groups: Mention[][]; links: Token[] } | string {
  if (statement.some(({ kind }) => kind === "line")) return "An arrow needs one head, as in caller -> callee";
  const groups: Mention[][] = [[]];
  const links: Token[] = [];
  let previous: Token | undefined;
  for (const token of statement) {
    const group = groups[groups.length - 1];
    const followsBox = previous?.kind === "name" || previous?.kind === "shape";
    if (token.kind === "name" && !followsBox) group.push({ id: functionName(token.text) });
    else if (token.kind === "shape" && followsBox) {
      const box = group[group.length - 1];
      box.label ??= labelOf(token.text, links.length > 0);
      box.isRound ??= token.text.startsWith("(");
    } else if (token.kind === "shape" && previous?.kind === "arrow" && token.text.startsWith("(")) {
      group.push({ id: functionName(token.text.slice(1, -1)) });
    } else if (isLink(token)) {
      links.push(token);
      groups.push([]);
    } else if (token.kind !== "and") return "This is not of the form caller -> callee";
    previous = token;
  }
  if (links.length > 0 && groups[0].length === 0) return "An arrow needs a name at its start";
  // `tick ->` and `tick -> (nothing)` are common ways to say that a function calls nothing.
  return { groups: groups.map((group) => group.filter(({ id }) => !/^(?:nothing|none|)$/i.test(id))), links };
}

function labelOf(shape: string, followsArrow: boolean): string | undefined {
  const isAttributeList = /^[[@][^"(]*[=:]/.test(shape);
  if (!isAttributeList) return functionName(shape.replace(/^[[(/\\]+|[\])/\\]{1,4}$/g, ""));
  // In DOT, the attributes after an arrow belong to the arrow.
  if (followsArrow && shape.startsWith("[")) return undefined;
  const label = /\blabel\s*[=:]\s*("[^"]*"|[\w$.]+)/.exec(shape)?.[1];
  return label && functionName(label);
}

/** The name in `"drawBox(rect)"` or `drawBox<br>from the kit`. */
function functionName(written: string): string {
  const [name] = written.replace(/^["'`“”‘\s]+|["'`“”’\s]{1,9}$/g, "").split(/\(|\\n|<br/);
  return name.trim().replace(/\.$/, "");
}

function excerpt(line: string): string {
  const text = line.trim();
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
