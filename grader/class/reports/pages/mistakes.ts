// What to teach again: the causes of the class's failed checks, counted by student.
import { causesOf } from "../../../model/causes.js";
import { isNotWritten } from "../../../model/checks/wording.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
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
    for (const { diagnosis, failures } of causesOf(student.result)) {
      if (failures.length === 0) continue;
      const { check } = failures[0];
      const [tally, text] =
        !diagnosis && isNotWritten(check)
          ? [notWritten, check.message!.split("\n").at(-1)!]
          : [mistakes, misconceptionBehind(check, diagnosis)];
      if (!tally.has(text)) tally.set(text, { text, criteria: new Set(), students: new Set(), example: check });
      for (const { criterion } of failures) tally.get(text)!.criteria.add(criterion.id);
      tally.get(text)!.students.add(student);
    }
  }
  const ranked = (tally: Map<string, Mistake>): Mistake[] =>
    [...tally.values()].sort((a, b) => b.students.size - a.students.size);
  return { mistakes: ranked(mistakes), notWritten: ranked(notWritten) };
}

/**
 * A slip of the language counts by its kind. A logical one counts by the check's hint, which names the rule that the
 * student misread: "a wrong operator" would put different misunderstandings together.
 */
function misconceptionBehind({ name, hint }: CheckResult, diagnosis: Diagnosis | undefined): string {
  if (diagnosis === undefined || diagnosis.source === "search") return hint ?? `Failed: ${name}`;
  const words = diagnosis.kind.replaceAll("-", " ");
  return `${words[0].toUpperCase()}${words.slice(1)}.`;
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
