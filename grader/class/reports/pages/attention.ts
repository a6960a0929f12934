// The report's first section: what a person should look at before the scores go out.
import type { StudentResult } from "../../policy/student-result.js";
import type { SkippedEntry } from "../../record/hand-in.js";
import { ENTRIES_FILE } from "../../record/folder-layout.js";
import { counted } from "../../../util/text/counted.js";
import { feedbackButtons, type ClassView, type StudentView } from "./class-view.js";
import { markup, type Content, type Markup } from "./markup.js";

interface Concern {
  title: string;
  isUrgent?: boolean;
  /** Empty for a student whom it does not concern. */
  reasonsFor(result: StudentResult, view: ClassView): string[];
}

const MOST_ROWS_UNFOLDED = 12;
const MOST_ENTRIES = 200;
const LATENESS = 'The download does not say how late, so nothing is taken off. Fill in "days late" in a marks sheet.';

/** A student's flags are listed once, under the first of the first five that fits. */
const CONCERNS: Concern[] = [
  {
    title: "The grader failed, so there is no score",
    isUrgent: true,
    reasonsFor: ({ status, flags, notes }) => (status === "error" ? (flags.length > 0 ? flags : notes) : []),
  },
  {
    title: "Markers disagree",
    isUrgent: true,
    reasonsFor: ({ status, unsettled, flags }) => (status !== "error" && unsettled ? flags : []),
  },
  {
    title: "In doubt, and kept out of import files",
    isUrgent: true,
    reasonsFor: ({ status, unsettled, doubts, flags }) => (status !== "error" && !unsettled && doubts ? flags : []),
  },
  {
    title: "Graded, but worth a look",
    reasonsFor: ({ status, unsettled, doubts, flags }) => (status === "graded" && !unsettled && !doubts ? flags : []),
  },
  {
    title: "Nothing to grade",
    reasonsFor: ({ status, unsettled, doubts, flags, notes }) =>
      status === "missing" && !unsettled && !doubts ? (flags.length > 0 ? flags : notes.slice(0, 1)) : [],
  },
  {
    title: "Lateness is unknown",
    reasonsFor: ({ status, late, adjustments = [] }, { policy }) => {
      const isSettled = adjustments.some(({ kind }) => kind === "override");
      return policy.settings.late && status === "graded" && late === "unknown" && !isSettled ? [LATENESS] : [];
    },
  },
  {
    title: "Not marked yet",
    reasonsFor: ({ status, criteria }) =>
      criteria
        .filter(({ manual, marked, extraCredit }) => status === "graded" && manual && !marked && !extraCredit)
        .map(({ id }) => `The score is not final until "${id}" is filled in on a marks sheet.`),
  },
];

export function attentionSection(view: ClassView, skipped: SkippedEntry[]): Markup {
  const groups = [...CONCERNS.map((concern) => concernGroup(concern, view)), skippedGroup(skipped)].filter(Boolean);
  return markup`<section id="attention"><h2>For a person to look at</h2>
    ${groups.length > 0 ? groups : markup`<p class="all-clear">Nothing. Every submission was graded, and none was flagged.</p>`}
  </section>`;
}

/** Students with the same reason share a row. */
function concernGroup(concern: Concern, view: ClassView): Content {
  const byReason = new Map<string, StudentView[]>();
  for (const student of view.students) {
    for (const reason of new Set(concern.reasonsFor(student.result, view))) {
      if (!byReason.has(reason)) byReason.set(reason, []);
      byReason.get(reason)!.push(student);
    }
  }
  const rows = [...byReason].map(([reason, students]) => markup`<li>${feedbackButtons(students)}<p>${reason}</p></li>`);
  return group(concern, counted(new Set([...byReason.values()].flat()).size, "student"), rows);
}

function skippedGroup(skipped: SkippedEntry[]): Content {
  const rows = skipped
    .slice(0, MOST_ENTRIES)
    .map(({ entry, reason }) => markup`<li><code>${entry}</code><p>${reason}</p></li>`);
  if (skipped.length > rows.length) rows.push(markup`<li><p>The rest are in ${ENTRIES_FILE}.</p></li>`);
  return group({ title: "In the download, but not graded" }, counted(skipped.length, "entry", "entries"), rows);
}

function group({ title, isUrgent }: Omit<Concern, "reasonsFor">, count: string, rows: Markup[]): Content {
  const isOpen = isUrgent || rows.length <= MOST_ROWS_UNFOLDED;
  return (
    rows.length > 0 &&
    markup`<details class="card concern${isUrgent && " urgent"}"${isOpen && " open"}>
      <summary><b>${title}</b> <span class="tag">${count}</span></summary><ul>${rows}</ul>
    </details>`
  );
}
