// Who marks what. It is worked out from the class alone, so every marker's copy of the results gives the same answer.
import { compareText } from "../../util/lists/compare-text.js";
import { groupBy } from "../../util/lists/group-by.js";
import type { MarkingSettings } from "../policy/course/marking.js";
import type { Submission } from "./protocol.js";

type Markers = MarkingSettings["markers"];
type Dealt = Pick<Submission, "key" | "section">;

/**
 * Gives each submission's marker, by key. Keys are digests, so their order is a shuffle, and each marker gets one run
 * of it. Dealing in turn would give nearly everyone another marker when one late submission came in.
 */
export function deal(submissions: Dealt[], markers: Markers): Map<string, string> {
  if (markers.length === 0) return new Map();
  const spare = markers.filter(({ sections }) => sections.length === 0);
  const namesFor = (submission: Dealt): string[] => {
    const own = markers.filter(({ sections }) => sections.some((section) => isIn(section, submission)));
    return [own, spare, markers].find((some) => some.length > 0)!.map(({ name }) => name);
  };
  const shuffled = submissions.toSorted((a, b) => compareText(a.key, b.key));
  const piles = groupBy(shuffled, (submission) => JSON.stringify(namesFor(submission)));
  return new Map(
    [...piles.values()].flatMap((pile) => {
      const names = namesFor(pile[0]);
      return pile.map(({ key }, index) => [key, names[Math.floor((index * names.length) / pile.length)]] as const);
    }),
  );
}

/** A misspelt section would otherwise send its work to other markers unnoticed. */
export function dealWarnings(submissions: Dealt[], markers: Markers): string[] {
  const named = new Set(markers.flatMap(({ sections }) => sections));
  const empty = [...named].filter((section) => !submissions.some((submission) => isIn(section, submission)));
  if (empty.length === 0) return [];
  const list = new Intl.ListFormat("en", { type: "disjunction" }).format(empty.map((section) => `"${section}"`));
  return [`No work is in section ${list}. Compare "markers" in the course file with the roster's sections.`];
}

/** YAML and spreadsheets both drop leading zeros. */
function isIn(section: string, submission: Dealt): boolean {
  const plain = (text = ""): string =>
    text
      .trim()
      .toLowerCase()
      .replace(/^0+(?=\d)/, "");
  return plain(section) === plain(submission.section);
}
