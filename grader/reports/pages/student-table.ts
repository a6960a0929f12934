// The table of the whole class. The report's script sorts and searches it.
import { needsAttention } from "./attention.js";
import { opener, type ClassView, type Student } from "./class-view.js";
import { markup, type Content, type Markup } from "./markup.js";

export function* studentTable(view: ClassView): Iterable<string> {
  const { students, policy } = view;
  const hasNames = students.some(({ result: { id, name = id } }) => name !== id);
  const headings = [
    heading("Student"),
    hasNames && heading("Id"),
    heading("Score", "The final score"),
    heading("Remarks"),
    policy.rubric.criteria.map(({ id, title, points }) => heading(id, `${title}, out of ${points}`)),
  ];
  yield markup`<section id="students"><h2>Students</h2>
    <p class="search">
      <input type="search" id="search" aria-label="Search the students" placeholder="Search by name, id or remark">
      <span id="shown" class="quiet" role="status"></span>
    </p>
    <noscript><p>Sorting, searching and opening feedback need JavaScript. Each page is in the feedback folder too.</p></noscript>
    <div class="card scrolls" tabindex="0" role="region" aria-label="Each student's scores">
      <table id="class"><thead><tr>${headings}</tr></thead><tbody>`.html;
  for (const student of students) yield `${row(student, view, hasNames).html}\n`;
  yield "</tbody></table></div></section>";
}

/** Only a column of points has a description. */
function heading(label: string, description?: string): Markup {
  const points = description !== undefined && markup` class="points" title="${description}"`;
  return markup`<th scope="col"${points}><button>${label}</button></th>`;
}

function row(student: Student, view: ClassView, hasNames: boolean): Markup {
  const { id, status, score, criteria } = student.result;
  const cells = criteria.map(({ score: points, maxScore, extraCredit, manual, marked }) => {
    if (!marked && (status !== "graded" || manual)) return markup`<td></td>`;
    return markup`<td${points < maxScore && !extraCredit && markup` class="lost"`}>${points}</td>`;
  });
  return markup`<tr>
    <th scope="row">${opener(student)}</th>
    ${hasNames && markup`<td class="words"><bdi>${id}</bdi></td>`}
    <td class="total">${score ?? "none"}</td>
    <td class="words">${remarksOn(student, view)}</td>
    ${cells}
  </tr>`;
}

function remarksOn(student: Student, view: ClassView): Content {
  const { id, handInId = id, status, late, adjustments = [] } = student.result;
  const remarks = [
    status === "error" && "grader failed",
    status === "missing" && "nothing to grade",
    status === "graded" && needsAttention(student, view) && "look at",
    late?.startsWith("late") && "late",
    handInId !== id && "group",
    ...adjustments.map(({ kind }) => kind !== "late" && kind),
  ];
  return remarks.map((remark) => remark && markup`<span class="tag">${remark}</span> `);
}
