// Patterns that tell a student's name in a class from the name of a part of one student's project.
import type { Assignment } from "../../model/assignment/schema.js";
import { isIgnored, mayHoldCode } from "../../model/file-kinds.js";
import { stemOf, type Item } from "./item.js";

const PROJECT_CONFIG = /^(package(-lock)?\.json|[jt]sconfig.*\.json|rollcall.*\.(json|ya?ml))$/i;
const SUPPORT_FILE = /^(readme|licen[cs]e|notes?|roster|makefile)(\.\w+)?$|^index\.html$|\.config\.\w+$/i;
const DATA_FILE = /\.(csv|tsv|xlsx?|ods|json|ya?ml|md|log|lock|sh|bat|map)$/i;
const DOCUMENT = /\.(pdf|docx?|od[tp]|rtf|pages|pptx?|key|txt|html?|png|jpe?g|gif|svg|heic|mp4|mov)$/i;
const STAFF_WORD = /(^|[^a-z])(syllabus|rubric|handout|instructions|slides|lecture|schedule|grades|grading)($|[^a-z])/i;
const CODE_FILE = /\.([cm]?[jt]sx?|c|cc|cpp|cs|java|py|rb|go|rs)$/i;
const SOURCE_FOLDER = /^(src|source|sources|code|app|lib)$/i;
const PROJECT_PART = new RegExp(
  "^(rollcall|dist|build|out|coverage|docs?|images?|img|assets|screenshots?|data|public|scripts|examples?|" +
    "_*tests?_*|spec|types|utils?|helpers?|components|main|index|scratch|playground|report|design|write-?up|reflection|" +
    "essay|answers|output|flowchart|diagram|screen ?shot.*|.*graph|part[ _-]?\\w)$",
  "i",
);
const DRAFT_WORDS = /backups?|bak|old(er)?|new|copy|of|drafts?|final|fixed|version|attempt|try|te?mp|archive|v(?=\d)/g;
const COURSEWORK_WORDS = /assignment|submission|homework|exercise|project|week|part|lab|hw/g;
const CLASS_NAME = /(^|[^a-z])(submissions|class|students|section|cohort|downloads?|repos|hand-?ins)($|[^a-z])/i;
const RESUBMISSION_NAME = /re-?sub|(^|[^a-z])(late|redos?|regrades?)($|[^a-z])/i;

/** What systems and tools leave behind. */
export function isSystemFile({ name }: Item): boolean {
  return !name.includes("/") && isIgnored(name);
}

/** A file that lies at the top of a project. */
export function isProjectConfig({ kind, name }: Item): boolean {
  return kind === "file" && PROJECT_CONFIG.test(name);
}

/** A file that is found beside submissions, or beside a program, without being one. */
export function isSupportFile(item: Item): boolean {
  const { kind, name } = item;
  if (name.startsWith(".") || (isDocument(item) && STAFF_WORD.test(name))) return true;
  return kind !== "folder" && (SUPPORT_FILE.test(name) || DATA_FILE.test(name));
}

/** A file for people to read, which cannot be or hold a program. */
export function isDocument({ kind, name }: Item): boolean {
  return kind === "file" && DOCUMENT.test(name) && !mayHoldCode(name);
}

export function isCode({ kind, name }: Item): boolean {
  return kind === "file" && CODE_FILE.test(name);
}

export function isSourceFolder({ kind, name }: Item): boolean {
  return kind === "folder" && SOURCE_FOLDER.test(name);
}

export function isProjectPart(item: Item): boolean {
  return isSourceFolder(item) || PROJECT_PART.test(stemOf(item)) || /\.(test|spec|d)\.\w+$/i.test(item.name);
}

/** What students name their work for: the assignment, and its files. */
export function assignmentNames({ id, files }: Assignment): string[] {
  return [id, ...files.map(({ name }) => stemOf({ kind: "file", name }))];
}

/** What `s01.ts` and `s17.pdf` have in common. */
export function namePattern(item: Item): string {
  return stemOf(item).replace(/\d+/g, "0");
}

/**
 * Whether a name holds only the assignment's name or words for a version, like `old`, `lab2` or `<title> (1) copy`.
 * A bare number does not: it could be a student's id.
 */
export function isNamedAfterAssignment(item: Item, titles: string[]): boolean {
  const name = lettersAndDigits(stemOf(item));
  const untitled = titles.reduce((rest, title) => rest.replace(lettersAndDigits(title), ""), name);
  const rest = untitled.replace(DRAFT_WORDS, "").replace(COURSEWORK_WORDS, "");
  return rest !== name && /^\d{0,2}$/.test(rest);
}

export function isClassName(name: string): boolean {
  return CLASS_NAME.test(name);
}

export function isResubmissionName(name: string): boolean {
  return RESUBMISSION_NAME.test(name);
}

/** Unlike `s017 late.zip`, such a name cannot be one student's. */
export function isDownloadName(item: Item): boolean {
  return isClassName(item.name) || /re-?submissions|resubs|^(late|resub\w*|redos?|regrades?)$/i.test(stemOf(item));
}

function lettersAndDigits(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
