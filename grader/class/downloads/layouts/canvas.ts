import { renamed, type Item } from "../item.js";
import { canvasNameParser, mayBeForged, type CanvasName } from "./canvas-name.js";
import { parseAll, type Attempt, type Layout } from "./layout.js";

type Upload = CanvasName & { item: Item };

export const canvas: Layout = {
  platform: "canvas",

  countOwn(entries) {
    const uploads = uploadsIn(entries);
    // Names such as lee_2025_10_work.ts fit the pattern too, but then many people share one "user id".
    const users = new Set(uploads.map(({ userId }) => userId));
    const people = new Set(uploads.map(({ userId, name }) => `${userId} ${name}`));
    return users.size > people.size * 0.8 ? uploads.length : 0;
  },

  findAttempts: (entries) => ({ attempts: uploadsIn(entries).map(attemptOf) }),
};

function uploadsIn(entries: Item[]): Upload[] {
  return parseAll(entries, canvasNameParser(entries.map(({ name }) => name)));
}

/** The download does not say which files came together, so each is an attempt. Attachment ids grow with time. */
function attemptOf(upload: Upload): Attempt {
  const { userId, name, attachmentId, late, item, file } = upload;
  return {
    details: {
      id: userId,
      userId,
      ...(name === undefined ? { anonymous: true } : { name }),
      ...(attachmentId !== undefined && { attachmentId }),
      late,
    },
    uploadNumber: Number(attachmentId ?? 0),
    entries: [item],
    items: [renamed(item, file)],
    doubts: mayBeForged(upload) ? [`${item.name} holds several ids. Check that this is the work of ${userId}.`] : [],
  };
}
