// The table of the whole class. The report's script sorts and searches it.
import { feedbackButton, type ClassView, type StudentView } from "./class-view.js";
import { markup, type Content, type Markup } from "./markup.js";

export function* studentTable({ students, policy }: ClassView): Iterable<string> {
  const hasNames = students.some(({ result: { id, name = id } }) => name !== id);
  const headings = [
    heading("Student"),
    hasNames && heading("Id"),
    markup`<th scope="col" class="points"><button>Score</button></th>`,
    heading("Remarks"),
    policy.rubric.criteria.map(
      ({ id, title, points }) =>
        markup`<th scope="col" class="points upright" title="${title}, out of ${points}"><button>${id}</button></th>`,
    ),
  ];
  yield markup`<section id="students"><h2>Students</h2>
    <p class="search">
      <input type="search" id="search" aria-label="Search the students" placeholder="Search by name, id or remark">
      <span id="shown" class="quiet" role="status"></span>
    </p>
    <noscript><p>Sorting, searching and opening feedback need JavaScript. Each page is in the feedback folder too.</p></noscript>
    <div class="card scrolls" tabindex="0" role="region" aria-label="Each student's scores">
      <table id="class"><thead><tr>${headings}</tr></thead><tbody>`.html;
  for (const student of students) yield `${row(student, hasNames).html}\n`;
  yield '</tbody></table><button id="show-all">Show the rest</button></div></section>';
}

function heading(label: string): Markup {
  return markup`<th scope="col"><button>${label}</button></th>`;
}

function row(student: StudentView, hasNames: boolean): Markup {
  const { id, status, score, criteria } = student.result;
  const cells = criteria.map(({ score: points, maxScore, extraCredit, manual, marked }) => {
    if (!marked && (status !== "graded" || manual)) return markup`<td></td>`;
    return markup`<td${points < maxScore && !extraCredit && markup` class="lost"`}>${points}</td>`;
  });
  return markup`<tr>
    <th scope="row">${feedbackButton(student)}</th>
    ${hasNames && markup`<td class="words"><bdi>${id}</bdi></td>`}
    <td class="total">${score ?? "none"}</td>
    <td class="words">${remarksOn(student)}</td>
    ${cells}
  </tr>`;
}

function remarksOn(student: StudentView): Content {
  const { id, handInId = id, status, flags, late, adjustments = [] } = student.result;
  const remarks = [
    status === "error" && "grader failed",
    status === "missing" && "nothing to grade",
    status === "graded" && flags.length > 0 && "flagged",
    late?.startsWith("late") && "late",
    handInId !== id && "group",
    ...adjustments.map(({ kind }) => kind !== "late" && kind !== "faults" && kind),
  ];
  return remarks.map((remark) => remark && markup`<span class="tag">${remark}</span> `);
}
