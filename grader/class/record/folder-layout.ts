// The names that `grade` uses inside a results folder.

/** Written first. It says that the folder is rollcall's to manage, and for which assignment. */
export const RESULTS_MARKER = ".rollcall-results";
/** The same for the folder of a term's table and pages. It also notes what they were made from. */
export const TERM_MARKER = ".rollcall-term";
export const RESULT_FILE = "results.json";
export const RECORD_FILE = "record.json";
export const MARKING_FILE = "marking.json";
export const CHANGES_FILE = "changes.txt";
export const ENTRIES_FILE = "entries.txt";
export const GRADEBOOK_FILE = "gradebook.csv";
export const REPORT_FILE = "report.html";
export const FEEDBACK_FOLDER = "feedback";
export const IMPORT_FOLDER = "import";
export const MARKS_FOLDER = "marks";
export const MARKED_VERSIONS_FILE = "marks-seen.json";
export const SUBMISSIONS_FOLDER = "submissions";
export const REPLACEMENTS_FOLDER = "replacements";
export const ATTEMPTS_FILE = "attempts.json";
export const ATTEMPTS_FOLDER = "attempts";
/** What exports and sheets of times have said. */
export const NOTED_FILE = "noted.json";
export const SCORE_LOG_FILE = "score-log.jsonl";
export const CACHE_FOLDER = "cache";
/** In the cache: what the pages were last made from. */
export const PAGES_STAMP = "pages.json";
/** In the cache: what `term` last brought the folder up to date with. */
export const TERM_STAMP = "term.json";

export function feedbackZipOf(platform: string): string {
  return `${IMPORT_FOLDER}/${platform}-feedback.zip`;
}
