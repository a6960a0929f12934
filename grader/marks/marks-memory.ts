// A sheet that a marker made from scratch has no version column, so the results remember what each mark was given for.
import fs from "node:fs";
import path from "node:path";
import { UserError } from "../user-error.js";
import { MARKS_FORMAT_VERSION } from "./version.js";

export const MARKS_MEMORY_FILE = "marks-seen.json";

/** Versions of work: by student id as last graded, and by `markKey` as it was when the mark first appeared. */
export type MarksMemory = Map<string, string>;

export function markKey(studentId: string, column: string, value: number): string {
  return JSON.stringify([studentId, column, value]);
}

export function readMarksMemory(outFolder?: string): MarksMemory {
  const file = outFolder === undefined ? undefined : path.join(outFolder, MARKS_MEMORY_FILE);
  if (file === undefined || !fs.existsSync(file)) return new Map();
  try {
    const { formatVersion, versions } = JSON.parse(fs.readFileSync(file, "utf8"));
    if (formatVersion <= MARKS_FORMAT_VERSION) return new Map(Object.entries(versions));
  } catch {
    throw new UserError(`${file} is damaged. Delete it and grade again. No mark is kept in it.`);
  }
  throw new UserError(`${file} is from a newer rollcall. Update rollcall.`);
}

export function marksMemoryText(memory: MarksMemory): string {
  return `${JSON.stringify({ formatVersion: MARKS_FORMAT_VERSION, versions: Object.fromEntries(memory) }, null, 2)}\n`;
}
