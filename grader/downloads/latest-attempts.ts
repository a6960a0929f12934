import { collectFiles } from "./collect-files.js";
import type { HandIn, OpenHandIn, SkippedEntry } from "./hand-in.js";
import { compareText } from "./item.js";
import { groupBy, type Attempt, type Layout } from "./layouts/layout.js";

/** Makes one hand-in of each student's attempts, and lists the entries of those that do not count. */
export function latestAttempts(
  attempts: Attempt[],
  layout: Layout,
): { handIns: OpenHandIn[]; skipped: SkippedEntry[] } {
  // Without a time there is no later or earlier: two such attempts with one id are kept apart.
  const students = groupBy(attempts, ({ about }) => `${about.id}\0${about.submittedAt ? "" : (about.name ?? "")}`);
  const skipped: SkippedEntry[] = [];
  const handIns = students.map((own) => {
    const latestFirst = own.toSorted((a, b) => timeOf(b) - timeOf(a) || compareText(nameOf(b), nameOf(a)));
    const graded = latestFirst.find(({ items }) => items.length > 0) ?? latestFirst[0];
    for (const { entries } of latestFirst.filter((attempt) => attempt !== graded)) {
      skipped.push(
        ...entries.map(({ name }) => ({ entry: name, reason: `another attempt by ${graded.about.id} counts` })),
      );
    }
    return { handIn: handInOf(graded, latestFirst, layout), read: () => collectFiles(graded.items) };
  });
  return { handIns, skipped };
}

function handInOf(graded: Attempt, latestFirst: Attempt[], { platform }: Layout): HandIn {
  const { about, entries, notes = [], flags = [] } = graded;
  const attempts = latestFirst.length;
  const handIn = { ...about, platform, attempts, entries: entries.map(({ name }) => name), notes, flags };
  if (attempts === 1) return handIn;
  if (latestFirst.some((attempt) => attempt.about.submittedAt === undefined)) {
    const doubt = `The times of the ${attempts} attempts could not be read. Check that ${nameOf(graded)} is the latest.`;
    return { ...handIn, flags: [...flags, doubt] };
  }
  const time = about.submittedAt?.replace("T", " ");
  if (graded === latestFirst[0]) {
    return { ...handIn, notes: [...notes, `Graded the latest of ${attempts} attempts, from ${time}.`] };
  }
  const fallback = `The latest attempt has no files, so the one from ${time} was graded.`;
  return { ...handIn, notes: [...notes, fallback], flags: [...flags, fallback] };
}

/** Times without a zone are all in one, so any fixed zone puts them in order. */
function timeOf({ about: { submittedAt = "" } }: Attempt): number {
  return Date.parse(/T[\d:]+$/.test(submittedAt) ? `${submittedAt}Z` : submittedAt) || 0;
}

function nameOf({ entries }: Attempt): string {
  return entries[0]?.name ?? "";
}
