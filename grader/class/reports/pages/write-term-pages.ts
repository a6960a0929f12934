// Writes the term's page for staff, and for each student a page of their own term.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { pageJson } from "../../../ui/page-json.js";
import { writeIfChanged } from "../../../util/files/write-file.js";
import { ownTermOf, type Term } from "../../gradebook/term.js";
import { describeStudent } from "../../policy/students/identity.js";
import { fileNamesFor } from "../../record/file-names.js";
import { REPORT_FILE } from "../../record/folder-layout.js";
import { pageAssets, withScript } from "./page-assets.js";
import { removeOtherPages } from "./remove-other-pages.js";
import { ownTermPage, termPage } from "./render.server.js";
import { listedStudents } from "./staff/listed-student.js";
import { TERM_DATA_ID, type TermData } from "./term/term-data.js";

const TERM_PAGE = "term.html";
const OWN_TERMS_FOLDER = "students";

export function writeTermPages(folder: string, term: Term): void {
  const { name: title = "The term", graceDays, dropLowest, assignments, students } = term;
  const pageNames = fileNamesFor(students.map(({ id }) => id)).map((name) => `${name}.html`);
  const linkTo = (...file: string[]): string => linkFrom(folder, path.resolve(...file));

  removeOtherPages(path.join(folder, OWN_TERMS_FOLDER), pageNames);
  const ownAssets = pageAssets("term/own-term.page.css");
  for (const [index, student] of students.entries()) {
    const own = { title, graceDays, dropLowest, assignments, student: ownTermOf(student) };
    const page = ownTermPage(`${title}: ${describeStudent(student)}`, own, ownAssets);
    writeIfChanged(path.join(folder, OWN_TERMS_FOLDER, pageNames[index]), page, { durable: false });
  }

  const data: TermData = {
    title,
    graceDays,
    dropLowest,
    assignments: assignments.map(({ results, ...each }) => ({ ...each, link: linkTo(results, REPORT_FILE) })),
    students: listedStudents(students).map((listed, index) => ({
      ...students[index],
      ...listed,
      cells: students[index].cells.map(({ mistakes, shownMistakes, feedback, ...cell }) => cell),
      link: linkTo(folder, OWN_TERMS_FOLDER, pageNames[index]),
    })),
    persistentMistakes: term.persistentMistakes,
  };
  const assets = pageAssets("term/term.page.css", "term/browser/term.browser.js");
  const page = [...withScript(termPage(data, assets), assets, [[TERM_DATA_ID, pageJson(data)]])].join("");
  writeIfChanged(path.join(folder, TERM_PAGE), page, { durable: false });
}

/** Relative, so that it holds when the course's folder is moved. On Windows there is no such path to another drive. */
function linkFrom(folder: string, file: string): string {
  const relative = path.relative(folder, file);
  return path.isAbsolute(relative)
    ? pathToFileURL(file).href
    : relative.split(path.sep).map(encodeURIComponent).join("/");
}
