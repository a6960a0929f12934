/** A mistake that rollcall can name, and where it is. It never changes a score. */
export interface Diagnosis {
  /** The kind of slip, such as `missing-brace`. It is the same for every student who made it. */
  kind: string;
  /** What found it: the compiler, a lint rule for slips that compile, or the search for a faulty line. */
  source: "compiler" | "slip" | "search";
  /** Names the mistake. For a logical one, it never gives the corrected code. */
  message: string;
  hint?: string;
  file: string;
  line: number;
  /** Where the mark goes, counted from 1, and how long it is. */
  column?: number;
  length?: number;
  /** The student's line. It is absent where the place is only "somewhere in this function". */
  code?: string;
  /** The compiler's own words. */
  detail?: string;
  /** The `checkKey` of each failed check that it accounts for. */
  explains?: string[];
  /** `hidden` if finding it took a hidden check. */
  visibility: "public" | "hidden";
}

/** With its number, and indented under a check, a line fits in 80 columns. */
const LONGEST_CODE = 70;

/** The student's line with its number, and a mark under the place. A long line is cut down to the part with the mark. */
export function excerptOf({
  line,
  code,
  column,
  length = 1,
}: Pick<Diagnosis, "line" | "code" | "column" | "length">): string {
  if (code === undefined) return "";
  const text = code.replaceAll("\t", " ").trimEnd();
  const indent = text.length - text.trimStart().length;
  const at = column === undefined ? indent : column - 1;
  const from = Math.max(Math.min(indent, at), Math.min(at - LONGEST_CODE / 2, text.length - LONGEST_CODE));
  const shown = text.slice(from, from + LONGEST_CODE);
  const width = Math.max(1, Math.min(column === undefined ? shown.length : length, from + shown.length - at));
  const gutter = " ".repeat(String(line).length);
  return `${line} | ${shown}\n${gutter} | ${" ".repeat(at - from)}${"^".repeat(width)}`;
}
