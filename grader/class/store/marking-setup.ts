// What the marking page needs of the course. It is kept with the results, so that a marker needs no other file.
import path from "node:path";
import { jsonPieces, readStored } from "../../util/files/stored-json.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import type { MarkingSettings } from "../policy/course/marking.js";
import type { AssignedMarks } from "../policy/marks/assign-marks.js";
import { MARKING_FILE } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION } from "../record/record.js";

export interface MarkingSetup extends MarkingSettings {
  /** The scores that marks sheets give to manual criteria, by student and criterion. */
  inSheets: Record<string, Record<string, number>>;
}

export function storeMarkingSetup(folder: string, settings: MarkingSettings, { byStudent }: AssignedMarks): void {
  const inSheets = [...byStudent].flatMap(([student, marks]) => {
    const manual = marks.filter(
      ({ column, changedTo }) => !changedTo && settings.criteria.some(({ id }) => id === column),
    );
    return manual.length > 0 ? [[student, Object.fromEntries(manual.map(({ column, value }) => [column, value]))]] : [];
  });
  const setup = { formatVersion: RECORD_FORMAT_VERSION, ...settings, inSheets: Object.fromEntries(inSheets) };
  writeIfChanged(path.join(folder, MARKING_FILE), () => jsonPieces(setup));
}

export function readMarkingSetup(folder: string): MarkingSetup | undefined {
  return readStored(path.join(folder, MARKING_FILE), RECORD_FORMAT_VERSION, "Delete that file and grade again.");
}
