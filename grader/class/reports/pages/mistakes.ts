// What to teach again. A hint is chosen by what the program did, so checks with one hint stand for one misconception.
import { isNotWritten } from "../../../model/checks/wording.js";
import type { CheckResult } from "../../../model/result.js";
import { counted } from "../../../util/text/counted.js";
import { nameOf, feedbackButtons, type ClassView, type StudentView } from "./class-view.js";
import { bar, markup, type Content, type Markup } from "./markup.js";

export interface Mistake {
  text: string;
  criteria: Set<string>;
  /** Each counts once, however many checks the mistake fails. */
  students: Set<StudentView>;
  /** As the first of the students met it. */
  example: CheckResult;
}

const IN_SIGHT = 8;
const MOST_LISTED = 40;

/** The commonest come first. A function that is not written yet shows no misconception, so those are kept apart. */
function commonMistakes(students: StudentView[]): { mistakes: Mistake[]; notWritten: Mistake[] } {
  const [mistakes, notWritten] = [new Map<string, Mistake>(), new Map<string, Mistake>()];
  for (const student of students) {
    for (const { id, checks } of student.result.criteria) {
      for (const check of checks.filter(({ status }) => status === "failed")) {
        const [tally, text] = isNotWritten(check)
          ? [notWritten, check.message!.split("\n").at(-1)!]
          : [mistakes, misconceptionBehind(check)];
        if (!tally.has(text)) tally.set(text, { text, criteria: new Set(), students: new Set(), example: check });
        tally.get(text)!.criteria.add(id);
        tally.get(text)!.students.add(student);
      }
    }
  }
  const ranked = (tally: Map<string, Mistake>): Mistake[] =>
    [...tally.values()].sort((a, b) => b.students.size - a.students.size);
  return { mistakes: ranked(mistakes), notWritten: ranked(notWritten) };
}

/** The hint for a compiler error is general advice, so the first error stands in for it, without the student's names. */
function misconceptionBehind({ kind, name, hint, findings = [] }: CheckResult): string {
  const [error] = kind === "compiler" && findings.length > 0 ? findings[0].message.split("\n") : [];
  return error?.includes("'")
    ? `The compiler said: ${error.replace(/'[^']*'/g, (quoted) => (/\w/.test(quoted) ? "…" : quoted))}`
    : (hint ?? `Failed: ${name}`);
}

export function mistakesSection({ students }: ClassView): Markup {
  const graded = students.filter(({ result }) => result.status === "graded");
  const { mistakes, notWritten } = commonMistakes(graded);
  const rowsOf = (some: Mistake[]): Content =>
    markup`<div class="card mistakes">${some.map((mistake) => row(mistake, graded.length))}</div>`;
  const rarer = mistakes.slice(IN_SIGHT, MOST_LISTED);
  const unfinished = new Set(notWritten.flatMap((mistake) => [...mistake.students]));
  const ofAll = mistakes.length > MOST_LISTED && `, of ${mistakes.length - IN_SIGHT}`;
  return markup`<section id="mistakes"><h2>What to teach again</h2>
    <p class="quiet">${mistakes.length > 0 ? "The commonest mistakes, by how many students made them. Open one for an example and the names." : "No mistake was found in the code that was written."}</p>
    ${mistakes.length > 0 && rowsOf(mistakes.slice(0, IN_SIGHT))}
    ${rarer.length > 0 && markup`<details><summary>${counted(rarer.length, "rarer mistake")}${ofAll}</summary>${rowsOf(rarer)}</details>`}
    ${notWritten.length > 0 && markup`<details><summary>${counted(unfinished.size, "student has", "students have")} functions that are not written yet</summary>${rowsOf(notWritten.slice(0, MOST_LISTED))}</details>`}
  </section>`;
}

function row({ text, criteria, students, example }: Mistake, graded: number): Markup {
  const [first] = students;
  const where = criteria.size > 3 ? counted(criteria.size, "criterion", "criteria") : [...criteria].join(", ");
  const hasExample = example.message !== undefined && !isNotWritten(example);
  return markup`<details>
    <summary>
      <span class="count"><span><b>${students.size}</b> of ${graded}</span>${bar(students.size / graded)}</span>
      <span>${text} <span class="tag">${where}</span></span>
    </summary>
    ${hasExample && markup`<p class="quiet">For example, ${nameOf(first)} failed “${example.name}”:</p><pre>${example.message}</pre>`}
    ${feedbackButtons([...students])}
  </details>`;
}
