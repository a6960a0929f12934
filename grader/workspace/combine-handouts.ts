import type { Handout } from "./handout.js";
import { publicFolderOf } from "./layout.js";
import type { ReceivedHandout } from "./read-handout.js";

/**
 * The newer rollcall, with the newer version of each assignment. A week's handout may hold just that week's
 * assignment or just a mended one, and students take them in any order. Undefined if `received` is all out of date.
 */
export function combineHandouts(present: ReceivedHandout, received: ReceivedHandout): ReceivedHandout | undefined {
  const isOlder = Date.parse(received.handout.madeAt) < Date.parse(present.handout.madeAt);
  const [older, newer] = isOlder ? [received, present] : [present, received];
  const taken = received.handout.assignments.filter(
    (id) =>
      !present.handout.assignments.includes(id) ||
      Date.parse(madeAtOf(received.handout, id)) >= Date.parse(madeAtOf(present.handout, id)),
  );
  if (isOlder && taken.length === 0) return undefined;

  const assignments = inTeachingOrder(older.handout.assignments, newer.handout.assignments);
  const sourceOf = (id: string): ReceivedHandout => (taken.includes(id) ? received : present);
  const combined: ReceivedHandout = {
    edition: new Map(),
    handout: { ...newer.handout, assignments, terms: {}, files: {} },
  };
  for (const source of [newer, older]) {
    for (const [file, fingerprint] of Object.entries(source.handout.files)) {
      const id = assignments.find((each) => file.startsWith(`${publicFolderOf(each)}/`));
      if (source !== (id === undefined ? newer : sourceOf(id))) continue;
      combined.handout.files[file] = fingerprint;
      const bytes = source.edition.get(file);
      if (bytes !== undefined) combined.edition.set(file, bytes);
    }
  }
  const keptFrom: Record<string, string> = {};
  for (const id of assignments) {
    const { handout } = sourceOf(id);
    if (Object.hasOwn(handout.terms, id)) combined.handout.terms[id] = handout.terms[id];
    if (madeAtOf(handout, id) !== newer.handout.madeAt) keptFrom[id] = madeAtOf(handout, id);
  }
  return { ...combined, handout: { ...combined.handout, keptFrom } };
}

function madeAtOf({ keptFrom = {}, madeAt }: Handout, id: string): string {
  return Object.hasOwn(keptFrom, id) ? keptFrom[id] : madeAt;
}

/** Only a handout of every assignment can change their order. */
function inTeachingOrder(older: string[], newer: string[]): string[] {
  return older.every((id) => newer.includes(id)) ? newer : [...new Set([...older, ...newer])];
}
