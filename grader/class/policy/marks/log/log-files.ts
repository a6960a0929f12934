// Each marker's log is only added to, and only by that marker. So any copies of any logs can be put together.
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { cannotWrite, writeIfChanged } from "../../../../util/files/write-file.js";
import { compareText } from "../../../../util/lists/compare-text.js";
import { decodeLines } from "../../../../util/text/decode.js";
import { safeName } from "../../../record/file-names.js";
import { MARKS_FOLDER } from "../../../record/folder-layout.js";
import { describeSubject, type Subject } from "../../../record/record.js";
import { sheetsIn } from "../marks-folder.js";
import { actionSchema, type Action } from "./actions.js";

export const LOG_FORMAT_VERSION = 1;
const EXTENSION = ".jsonl";
const LARGEST_LOG = 50 * 2 ** 20;

export interface Log {
  actions: Action[];
  /** Faults that may hide marks. No score is worked out while there is one. */
  errors: string[];
  warnings: string[];
}

const headerSchema = z.object({ formatVersion: z.number(), assignment: z.string(), part: z.string().optional() });

/** Mail programs rename attachments, so a log is also known by how it starts, in any encoding. */
export function isLog(file: string): boolean {
  if (file.toLowerCase().endsWith(EXTENSION)) return true;
  const start = Buffer.alloc(64);
  const descriptor = fs.openSync(file, "r");
  try {
    fs.readSync(descriptor, start);
  } finally {
    fs.closeSync(descriptor);
  }
  return /^\W*\{"formatVersion"/.test(start.toString("latin1").replaceAll("\0", ""));
}

/** The paths of the logs in a results folder, each with a text that changes whenever it is saved. */
export function logsIn(outFolder: string | undefined): Map<string, string> {
  const files = [...sheetsIn(outFolder)].map(([name, stamp]) => [path.join(outFolder!, MARKS_FOLDER, name), stamp]);
  return new Map(files.filter(([file]) => isLog(file)) as [string, string][]);
}

export function readLogs(outFolder: string | undefined, subject: Subject): Log {
  return joinLogs([...logsIn(outFolder).keys()].map((file) => readLog(file, subject)));
}

/** Each action once, in an order that is the same on every laptop. */
export function joinLogs(logs: Log[]): Log {
  const all = logs.flatMap(({ actions }) => actions).sort((a, b) => compareText(a.at, b.at) || compareText(a.id, b.id));
  const seen = new Set<string>();
  return {
    actions: all.filter(({ id }) => !seen.has(id) && seen.add(id)),
    errors: logs.flatMap(({ errors }) => errors),
    warnings: logs.flatMap(({ warnings }) => warnings),
  };
}

export function readLog(file: string, subject: Subject): Log {
  const refused = (error: string): Log => ({ actions: [], errors: [error], warnings: [] });
  const moveIt = `Move it out of the ${MARKS_FOLDER} folder.`;
  if (fs.statSync(file).size > LARGEST_LOG)
    return refused(`${file} is over 50 MB, which no marker's log is. ${moveIt}`);
  const lines = decodeLines(fs.readFileSync(file)).split("\n");
  const log: Log = { actions: [], errors: [], warnings: [] };
  let hasHeader = false;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const value = jsonIn(line);
    if (value === undefined && index === lines.length - 1) {
      log.warnings.push(
        `${file} is cut short in line ${index + 1}, which is not used. If it is a copy, copy it again.`,
      );
    } else if (!hasHeader || Object.hasOwn(Object(value), "formatVersion")) {
      const header = headerSchema.safeParse(value).data;
      if (header === undefined) return refused(`${file} does not start as a marker's log does. ${moveIt}`);
      if (header.formatVersion > LOG_FORMAT_VERSION) {
        return refused(`${file} was written by a newer rollcall (format ${header.formatVersion}). Update rollcall.`);
      }
      if (describeSubject(header) !== describeSubject(subject)) {
        return refused(
          `${file} has marks for ${describeSubject(header)}, not for ${describeSubject(subject)}. ${moveIt}`,
        );
      }
      hasHeader = true;
    } else {
      const action = actionSchema.safeParse(value).data;
      if (action) log.actions.push(action);
      else if (log.errors.length === 0) {
        log.errors.push(`${file}:${index + 1}: This line is damaged. Get the file again, or mend or delete the line.`);
      }
    }
  }
  if (!hasHeader && log.warnings.length === 0) log.warnings.push(`${file} is empty. If it is a copy, copy it again.`);
  return log;
}

export function logOf(outFolder: string, marker: string): string {
  // A name that starts like a hidden file's would be passed over.
  return path.join(outFolder, MARKS_FOLDER, safeName(marker.normalize("NFC")).replace(/^[.~]/, "_") + EXTENSION);
}

/** Returns once the action is on the disk. */
export function appendToLog(outFolder: string, { assignment, part }: Subject, action: Action): void {
  const file = logOf(outFolder, action.by);
  const header = `${JSON.stringify({ formatVersion: LOG_FORMAT_VERSION, assignment, part })}\n`;
  try {
    const bytes = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
    const isAsWritten =
      bytes.subarray(0, 2).toString() === '{"' && bytes.at(-1) === "\n".charCodeAt(0) && isUtf8(bytes);
    if (!isAsWritten) writeIfChanged(file, wholeLinesOf(bytes) || header);
    const { id, at, by, ...change } = action;
    // One write to a file that is open for appending is not mixed with another server's.
    fs.appendFileSync(file, `${JSON.stringify({ at, by, ...change, id })}\n`, { flush: true });
  } catch (error) {
    throw (error as Error).cause ? error : cannotWrite(file, error);
  }
}

/** An editor may have changed the encoding, and a full disk may have left half a line that was never reported saved. */
function wholeLinesOf(bytes: Uint8Array): string {
  const lines = decodeLines(bytes).split("\n");
  if (jsonIn(lines.at(-1)!) === undefined) lines.pop();
  return lines.map((line) => (line.trim() === "" ? "" : `${line}\n`)).join("");
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
