import type { Assignment } from "../../../model/assignment/schema.js";
import { renamed, type Item } from "../item.js";
import { isScript } from "../relative-imports.js";
import { canvasNameParser, withoutCanvasSuffix, type CanvasName } from "./canvas-name.js";
import { parseAll, sortedGroups, type Attempt, type Layout } from "./layout.js";

type Upload = CanvasName & { item: Item };

export const canvas: Layout = {
  platform: "canvas",

  recognises(entries) {
    const uploads = uploadsIn(entries);
    // Names such as lee_2025_10_work.ts fit the pattern too, but then many people share one "user id".
    const users = new Set(uploads.map(({ userId }) => userId));
    const people = new Set(uploads.map(({ userId, name }) => `${userId} ${name}`));
    return uploads.length > entries.length / 2 && users.size > people.size * 0.8;
  },

  findAttempts(entries, assignment) {
    const students = sortedGroups(uploadsIn(entries), ({ userId }) => userId).map((uploads) => {
      const older = uploads.filter((upload) => uploads.some((other) => replaces(other, upload, assignment)));
      return { older, latest: uploads.filter((upload) => !older.includes(upload)) };
    });
    return {
      attempts: students.map(({ latest, older }) => attemptOf(latest, older)),
      unused: students.flatMap(({ older }) =>
        older.map(({ item }) => ({ item, reason: "the student uploaded this file again later" })),
      ),
    };
  },
};

function uploadsIn(entries: Item[]): Upload[] {
  return parseAll(entries, canvasNameParser(entries.map(({ name }) => name)));
}

function attemptOf(uploads: Upload[], older: Upload[]): Attempt {
  const [{ userId, name }] = uploads;
  const attachmentId = uploads.find((upload) => upload.attachmentId !== undefined)?.attachmentId;
  return {
    details: {
      id: userId,
      userId,
      ...(name === "anon" ? { anonymous: true } : { name }),
      ...(attachmentId !== undefined && { attachmentId }),
      late: uploads.some(({ late }) => late),
    },
    entries: uploads.map(({ item }) => item),
    items: uploads.map(({ item, file }) => renamed(item, file)),
    notes: older.map(({ file }) => `An earlier upload, ${file}, was not graded: the latest one counts.`),
  };
}

/** Attachment ids grow with time. `step-1.ts` and `step-2.ts` may be two files of one program, so both stay. */
function replaces(later: Upload, earlier: Upload, { files }: Assignment): boolean {
  const original = withoutCanvasSuffix(earlier.file);
  if (!(Number(later.attachmentId) > Number(earlier.attachmentId))) return false;
  if (withoutCanvasSuffix(later.file) !== original) return false;
  const isRequired = files.some(({ name }) => name.toLowerCase() === original.toLowerCase());
  return isRequired || !isScript(original) || [original, later.file].includes(earlier.file);
}
