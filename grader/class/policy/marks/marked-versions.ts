// A sheet that a marker made from scratch has no version column, so the results remember what each mark was given for.
import path from "node:path";
import { readStored } from "../../../util/files/stored-json.js";
import { MARKED_VERSIONS_FILE } from "../../record/folder-layout.js";
import { MARKS_FORMAT_VERSION } from "./version.js";

/** Versions of work: by student id as last graded, and by `markKey` as it was when the mark first appeared. */
export type MarkedVersions = Map<string, string>;

export function markKey(studentId: string, column: string, value: number): string {
  return JSON.stringify([studentId, column, value]);
}

export function readMarkedVersions(outFolder?: string): MarkedVersions {
  if (outFolder === undefined) return new Map();
  const file = path.join(outFolder, MARKED_VERSIONS_FILE);
  const remedy = "Delete it and grade again. No mark is kept in it.";
  const stored = readStored<{ versions?: Record<string, string> }>(file, MARKS_FORMAT_VERSION, remedy);
  return new Map(Object.entries(stored?.versions ?? {}));
}

export function markedVersionsText(versions: MarkedVersions): string {
  return `${JSON.stringify({ formatVersion: MARKS_FORMAT_VERSION, versions: Object.fromEntries(versions) }, null, 2)}\n`;
}
