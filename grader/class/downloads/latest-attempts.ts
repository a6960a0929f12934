import { compareText } from "../../util/lists/compare-text.js";
import { collectFiles } from "./collect-files.js";
import { timeOf, type HandIn, type OpenHandIn, type SkippedEntry } from "../record/hand-in.js";
import { sortedGroups, type Attempt, type Layout } from "./layouts/layout.js";

/** Makes one hand-in of each student's attempts, and lists the entries of those that do not count. */
export function latestAttempts(
  attempts: Attempt[],
  layout: Layout,
): { handIns: OpenHandIn[]; skipped: SkippedEntry[] } {
  // Without a time there is no later or earlier: two such attempts with one id are kept apart.
  const students = sortedGroups(
    attempts,
    ({ details }) => `${details.id}\0${details.submittedAt ? "" : (details.name ?? "")}`,
  );
  const skipped: SkippedEntry[] = [];
  const handIns = students.map((own) => {
    const latestFirst = own.toSorted(byLatest);
    const graded = latestFirst.find(({ items }) => items.length > 0) ?? latestFirst[0];
    for (const { entries } of latestFirst.filter((attempt) => attempt !== graded)) {
      skipped.push(
        ...entries.map(({ name }) => ({ entry: name, reason: `another attempt by ${graded.details.id} counts` })),
      );
    }
    return { handIn: handInOf(graded, latestFirst, layout), read: () => collectFiles(graded.items) };
  });
  return { handIns, skipped };
}

function handInOf(graded: Attempt, latestFirst: Attempt[], { platform }: Layout): HandIn {
  const { details, entries, notes = [], flags = [] } = graded;
  const attempts = latestFirst.length;
  const handIn = { ...details, platform, attempts, entries: entries.map(({ name }) => name), notes, flags };
  if (attempts === 1) return handIn;
  if (latestFirst.some((attempt) => attempt.details.submittedAt === undefined)) {
    const doubt = `The times of the ${attempts} attempts could not be read. Check that ${nameOf(graded)} is the latest.`;
    return { ...handIn, flags: [...flags, doubt] };
  }
  const time = details.submittedAt?.replace("T", " ");
  if (graded === latestFirst[0]) {
    return { ...handIn, notes: [...notes, `Graded the latest of ${attempts} attempts, from ${time}.`] };
  }
  const fallback = `The latest attempt has no files, so the one from ${time} was graded.`;
  return { ...handIn, notes: [...notes, fallback], flags: [...flags, fallback] };
}

function byLatest(a: Attempt, b: Attempt): number {
  return (timeOf(b.details) || 0) - (timeOf(a.details) || 0) || compareText(nameOf(b), nameOf(a));
}

function nameOf({ entries }: Attempt): string {
  return entries[0]?.name ?? "";
}
