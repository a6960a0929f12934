// One student's feedback. The student's own page and the class report show the same, from different results.
import { plainNotes } from "../../../model/scoring/adjustments.js";
import type { StudentResult } from "../../policy/student-result.js";
import { signedPoints, sumRows } from "../../../model/scoring/score-sum.js";
import { causesOf, pointingAtCauses, stepFor } from "../../../model/causes.js";
import { excerptOf } from "../../../model/diagnosis.js";
import type { SourceFile } from "../../../model/file-types.js";
import { AnnotatedCode } from "./annotated-code.js";
import { criteriaSections, type ReplayCommand } from "./criteria.js";
import { bulleted, markup, type Content, type Markup } from "./markup.js";

export interface StaffExtras {
  replay?: ReplayCommand;
  /** Goes under the heading. */
  panel: Content;
}

const FIRST_STEP = "first-step";
export const NOT_GRADED = "The grader failed on this work, so it has no score yet. Your instructor's report lists it.";

export function feedback(title: string, result: StudentResult, files: SourceFile[], staff?: StaffExtras): Markup {
  const { id, name = id, status, score, maxScore, comments = [], criteria } = pointingAtCauses(result);
  const code = new AnnotatedCode(files);
  const shown = status === "graded" ? criteria : criteria.filter(({ marked }) => marked);
  const sections = criteriaSections(shown, code, staff?.replay);
  // What the grader said as it failed is about the grader, and may name the instructor's files.
  const notes = status === "error" && !staff ? [NOT_GRADED] : otherNotes(result);
  return markup`
    <header class="masthead">
      <div><p class="quiet">${title}</p><h1><bdi>${name}</bdi></h1>${name !== id && markup`<p class="quiet"><bdi>${id}</bdi></p>`}</div>
      <p class="score">${score === null ? "Not graded" : markup`<b>${score}</b> / ${maxScore}`}</p>
    </header>
    ${staff?.panel}
    ${firstStepOf(result, code)}
    ${sumOf(result)}
    ${comments.length > 0 && markup`<h2>From your marker</h2>${comments.map((text) => markup`<blockquote dir="auto">${text}</blockquote>`)}`}
    ${notes.length > 0 && markup`<h2>Notes</h2>${bulleted(notes)}`}
    ${shown.length > 0 && markup`<h2>Criteria</h2>${sections}`}
    ${files.length > 0 && markup`<h2>The code that was graded</h2>${code.listings()}`}`;
}

/** Comments and adjustments are among the notes too, but have places of their own on the page. */
function otherNotes(result: StudentResult): string[] {
  return plainNotes(result).filter((note) => !result.comments?.some((text) => note.endsWith(`: ${text}`)));
}

function firstStepOf(result: StudentResult, code: AnnotatedCode): Content {
  const [cause] = causesOf(result);
  if (cause === undefined) return undefined;
  const { diagnosis } = cause;
  const step = stepFor(cause);
  const [heading, ...rows] = step.message.split("\n");
  if (diagnosis) code.add({ findings: [diagnosis] }, FIRST_STEP);
  const shown = diagnosis ? excerptOf(diagnosis) : rows.join("\n");
  return markup`<h2>Fix this first</h2><div class="failure" id="${FIRST_STEP}">
    <header><p><b>${heading}</b></p>${code.linkTo(step)}</header>
    ${shown !== "" && markup`<pre>${shown}</pre>`}
    ${step.hint !== undefined && markup`<p class="hint"><b>Hint:</b> ${step.hint}</p>`}
    ${diagnosis?.detail !== undefined && markup`<details><summary>What the compiler said</summary><pre>${diagnosis.detail}</pre></details>`}
  </div>`;
}

function sumOf(result: StudentResult): Content {
  const rows = sumRows(result);
  if (rows.length === 0) return undefined;
  const row = (label: string, points: string): Markup =>
    markup`<tr><th scope="row">${label}</th><td>${points}</td></tr>`;
  return markup`<h2>How the score adds up</h2><table class="sum">
    ${rows.map((each, index) => row(each.label, signedPoints(each, index)))}
    ${row("Score", String(result.score))}
  </table>`;
}
