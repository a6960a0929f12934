import type { Verdict } from "../job.js";
import type { Finding } from "../result.js";
import { placeOf } from "./wording.js";

const MOST_LISTED = 10;
const MOST_KEPT = 100;
const LONGEST_MESSAGE = 600;

/** The failed verdict of a compiler or lint check. It points at the first finding. */
export function withFindings(all: Finding[]): Pick<Verdict, "status" | "message" | "file" | "line" | "findings"> {
  const findings = all
    .slice(0, MOST_KEPT)
    .map((finding) => ({ ...finding, message: finding.message.slice(0, LONGEST_MESSAGE) }));
  const lines = findings.slice(0, MOST_LISTED).map((finding) => `${placeOf(finding)}  ${finding.message}`);
  if (all.length > MOST_LISTED) lines.push(`… and ${all.length - MOST_LISTED} more.`);
  return { status: "failed", message: lines.join("\n"), file: findings[0].file, line: findings[0].line, findings };
}
