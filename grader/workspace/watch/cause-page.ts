// One cause on the watch screen. If it does not fit, the check's rows are shortened, and never the line or the hint.
import type { Cause } from "../../model/causes.js";
import { LABEL_WIDTH, placeOf } from "../../model/checks/wording.js";
import { excerptOf } from "../../model/diagnosis.js";
import { causeText } from "../../model/feedback-text.js";
import type { CheckResult } from "../../model/result.js";
import type { Colors } from "../../util/text/colors.js";
import { decodeLines } from "../../util/text/decode.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { exampleOf } from "../../student/failures.js";
import { failureText, paragraphs } from "../checking/report-text.js";
import { shownPath, type Report } from "../checking/report.js";

const STARTS_A_ROW = /\n(?=[A-Z][\w -]*: )/;
/** What fits beside a label and the indentation, in 80 columns. */
const LONGEST_VALUE = 64;

/** The fullest text about the cause that `fits`, or else the shortest. */
export function causePage(report: Report, cause: Cause, paint: Colors, fits: (text: string) => boolean): string {
  const { diagnosis } = cause;
  const failure = exampleOf(cause);
  const place = diagnosis && placeOf({ ...diagnosis, file: shownPath(report, diagnosis.file) });
  const found = place ? `${paint.bold(asTerminalText(place))}\n${causeText(cause).replace(/^/gm, "  ")}` : "";
  const page = (check: string): string => `${headingOf(cause, paint)}\n${paragraphs(found, check)}`;
  if (!failure) return page("");

  // A check's own line and hint are only guesses, so they are left out once the faulty line is known.
  const isFound = diagnosis?.code !== undefined;
  const check = isFound ? { ...failure.check, file: undefined, hint: undefined } : failure.check;
  const excerpt = excerptFor(report, check);
  const pages = shorteningsOf(check.message ?? "").map((message) => {
    const shown = { ...check, message: [message, excerpt].filter(Boolean).join("\n") };
    return page(failureText(report, { ...failure, check: shown }, paint));
  });
  return pages.find(fits) ?? (diagnosis ? page("") : pages.at(-1)!);
}

function headingOf({ failures: [first] }: Cause, paint: Colors): string {
  if (!first) return `Next: ${paint.bold("a likely slip")}`;
  const { id, title, extraCredit } = first.criterion;
  return `${extraCredit ? "For extra credit" : "Next"}: ${paint.bold(id)}  ${paint.dim(asTerminalText(title))}`;
}

function excerptFor({ files }: Report, { file, line }: CheckResult): string {
  const bytes = files.find((each) => each.path === file)?.bytes;
  const code = bytes && line !== undefined ? decodeLines(bytes).split("\n")[line - 1] : undefined;
  return code?.trim() ? excerptOf({ line: line!, code }) : "";
}

/** A check's message in full, then with fewer and fewer lines to a row, and last with those lines cut short. */
function shorteningsOf(message: string): string[] {
  const rows = message.split(STARTS_A_ROW).map((row) => row.split("\n"));
  const tallest = Math.max(...rows.map((lines) => lines.length));
  const versions = Array.from({ length: tallest }, (_, cut) => rows.flatMap((lines) => atMost(tallest - cut, lines)));
  const cutShort = (line: string): string =>
    line.length > LABEL_WIDTH + LONGEST_VALUE ? `${[...line].slice(0, LABEL_WIDTH + LONGEST_VALUE).join("")}…` : line;
  return [...versions, versions.at(-1)!.map(cutShort)].map((lines) => lines.join("\n"));
}

/** The first line has the label, and the last lines of a program's output are the ones that a check objects to. */
function atMost(count: number, lines: string[]): string[] {
  if (lines.length <= count) return lines;
  return [lines[0].endsWith("…") ? lines[0] : `${lines[0]} …`, ...lines.slice(lines.length - count + 1)];
}
