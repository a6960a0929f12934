// The class report, in pieces, so that a large class is never in memory at once.
import { deflateSync } from "node:zlib";
import type { SkippedEntry } from "../../record/hand-in.js";
import { FEEDBACK_FOLDER } from "../../record/folder-layout.js";
import type { SimilarPairs } from "../similarity/similar-pairs.js";
import { counted } from "../../../util/text/counted.js";
import { attentionSection } from "./attention.js";
import { filesOf, type ClassView, type StudentView } from "./class-view.js";
import { pageTemplate } from "./document.js";
import { feedback } from "./feedback.js";
import { bulleted, markup, type Markup } from "./markup.js";
import { mistakesSection } from "./mistakes.js";
import { pairsSection } from "./pairs.js";
import { spreadSection } from "./spread.js";
import { staffCommands } from "./staff-commands.js";
import { studentTable } from "./student-table.js";

const SECTIONS = {
  attention: "To look at",
  scores: "Scores",
  mistakes: "Mistakes",
  students: "Students",
  pairs: "Similar pairs",
};

export function* classReport(view: ClassView, skipped: SkippedEntry[], similar: SimilarPairs): Iterable<string> {
  const template = pageTemplate(["base.css", "feedback.css", "report.css"], "browser/report.js");
  yield template.opening(`${view.title}: class report`);
  yield markup`<main class="report">
    <header class="masthead">
      <div><p class="quiet">Class report, for staff only</p><h1>${view.title}</h1></div>
      <p class="quiet">${counted(view.students.length, "student")}</p>
    </header>
    <nav aria-label="Sections">${Object.entries(SECTIONS).map(([id, label]) => markup`<a href="#${id}">${label}</a>`)}</nav>
    ${attentionSection(view, skipped)}${spreadSection(view)}${mistakesSection(view)}`.html;
  yield* studentTable(view);
  yield* pairsSection(view, similar);
  yield markup`</main>
    <dialog aria-label="A student's feedback">
      <div class="toolbar"><button id="previous">Previous</button><button id="next">Next</button><button id="close" autofocus>Close</button></div>
      <article id="feedback"></article>
    </dialog>`.html;
  // Packed, each takes a fraction of the room, and the browser does no work on it until it is opened.
  for (const student of view.students) {
    const packed = deflateSync(staffFeedback(view, student).html).toString("base64");
    yield `\n<script type="text/plain" id="packed-${student.index}">${packed}</script>`;
  }
  yield template.closing;
}

function staffFeedback(view: ClassView, student: StudentView): Markup {
  const { result, work, pageName } = student;
  const commands = work && work.sourcePaths.length > 0 ? staffCommands(view, work) : undefined;
  const isRedacted = view.policy.settings.hiddenChecks !== "full";
  const panel = markup`<aside class="card staff">
    <h2>For staff only</h2>
    ${bulleted(result.flags)}
    <p>The student's own page is <a href="${FEEDBACK_FOLDER}/${encodeURIComponent(pageName)}">${FEEDBACK_FOLDER}/${pageName}</a>.${isRedacted && " It shows less of the hidden checks."}</p>
    ${commands && markup`<p>Run commands in the folder where you graded. This one plays the program:</p><code class="command">${commands.run}</code>`}
  </aside>`;
  return feedback(view.title, result, filesOf(view, student), { panel, replay: commands?.replay });
}
