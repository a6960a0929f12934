// A compiler notices a missing brace only at the end of the file. The indentation shows where the student meant it.
import { codeOnly, lineAt, says, type Explanation } from "./explanation.js";

/** An edit that might mend a syntax error, and what the mistake is if it does. It keeps every line's number. */
export interface Repair extends Explanation {
  /** What goes in place of the `length` characters at `start`. */
  replacement: string;
}

interface Line {
  start: number;
  indent: number;
  code: string;
}

interface OpenBrace {
  offset: number;
  /** That of the line where its statement starts. */
  indent: number;
}

export function braceRepair(text: string): Repair | undefined {
  const code = codeOnly(text);
  const surplus = code.split("{").length - code.split("}").length;
  if (surplus === 0) return undefined;
  const lines = [...code.matchAll(/^([ \t]*)(\S.*?)[ \t]*$/gm)].map(({ index, 1: indent, 2: rest }) => ({
    start: index + indent.length,
    indent: indent.replaceAll("\t", "    ").length,
    code: rest,
  }));

  const open: OpenBrace[] = [];
  const parentheses: number[] = [];
  for (const [index, line] of lines.entries()) {
    const innermost = open.at(-1);
    if (surplus > 0 && innermost && hasLeft(line, innermost))
      return missingClose(text, innermost, lines[index - 1], line);
    const isStray = line.code.startsWith("}") && (!innermost || line.indent > innermost.indent);
    // What follows a closing brace is never further in than the brace.
    const closesEarly = /^\};?$/.test(line.code) && (lines[index + 1]?.indent ?? 0) > line.indent;
    if (surplus < 0 && (isStray || closesEarly)) return strayClose(text, line, lines.slice(0, index));

    let { indent } = line;
    for (const { 0: bracket, index: column } of line.code.matchAll(/[(){}]/g)) {
      if (bracket === "(") parentheses.push(line.indent);
      // A condition over several lines belongs to the line where it began.
      else if (bracket === ")") indent = Math.min(indent, parentheses.pop() ?? indent);
      else if (bracket === "{") open.push({ offset: line.start + column, indent });
      else open.pop();
    }
  }
  return open.length > 0 ? missingClose(text, open.at(-1)!, lines.at(-1)!) : undefined;
}

/** Whether a line is, by its indentation, past the end of the block. */
function hasLeft({ indent, code }: Line, block: OpenBrace): boolean {
  return /^(\}|case\b|default\b)/.test(code) ? indent < block.indent : indent <= block.indent;
}

function missingClose(text: string, { offset }: OpenBrace, last: Line, next?: Line): Repair {
  const end = last.start + last.code.length;
  if (offset >= last.start && offset < end - 1) {
    const wording = says("missing-brace", "A { on this line is never closed.", "Add the } where its contents end.");
    return { ...wording, start: end - /[;,)]*$/.exec(last.code)![0].length, length: 0, replacement: "}" };
  }
  const lineEnd = text.indexOf("\n", end);
  const below = lineEnd < 0 || lineEnd === text.length - 1 ? end : lineEnd + 1;
  const isAtNext = next !== undefined && lineAt(text, next.start) === lineAt(text, below);
  const message = `A } is missing ${isAtNext ? "before this line" : "here"}: the { on line ${lineAt(text, offset)} is never closed.`;
  const wording = says("missing-brace", message, "By the indentation, that block ends here. Close it with a brace.");
  return { ...wording, start: isAtNext ? next.start : below, length: 0, replacement: "}" };
}

function strayClose(text: string, line: Line, before: Line[]): Repair {
  const head = before.findLast(({ indent }) => indent <= line.indent);
  if (head?.indent === line.indent && head !== before.at(-1) && !/[{};]$/.test(head.code)) {
    const message = `A { is missing at the end of this line: the } on line ${lineAt(text, line.start)} has nothing to close.`;
    const wording = says("missing-brace", message, "By the indentation, a block starts here. Open it with a brace.");
    return { ...wording, start: head.start + head.code.length, length: 0, replacement: "{" };
  }
  const hint = "Remove it. Each closing brace should line up with the line that opened its block.";
  return {
    ...says("extra-brace", "This } is one too many: it has no { to close.", hint),
    start: line.start,
    length: 1,
    replacement: " ",
  };
}
