// What to make of a handed-in file, from its name alone.

/** The largest file that is graded. Programs in a first course are a few kilobytes. */
export const MAX_FILE_BYTES = 256 * 1024;

const IGNORED_FOLDER =
  /(^|\/)(node_modules|__MACOSX|\.(git|svn|hg|vscode|idea|history|cache|Trash[^/]*)|rollcall\/(assignments|dist))(\/|$)/i;
const IGNORED_FILE =
  /(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|~\$[^/]*|[^/]*(~|\.swp|\.(mine|new)\d*\.txt))$/i;

/** Clutter that operating systems and tools leave, and the copy of rollcall inside a workspace. */
export function isIgnored(path: string): boolean {
  return IGNORED_FOLDER.test(path) || IGNORED_FILE.test(path);
}

/** Whether the file's contents can matter to a grade. Of other files, only the name is needed. */
export function isWorthReading(path: string): boolean {
  return !isIgnored(path) && (mayHoldCode(path) || /\.(txt|md|dot|gv|mmd|mermaid|csv)$/i.test(path));
}

/** A program in another language. It is never graded, but staff may want to read it. */
export function isOtherLanguage(path: string): boolean {
  return /\.(c|cc|cpp|cxx|h|hpp|cs|java|kt|py|ipynb|rb|go|rs|swift|php|html?)$/i.test(path);
}

/** The name of a required file that is a program. */
export function isCodeName(name: string): boolean {
  return /\.tsx?$/.test(name) || isJavaScriptName(name);
}

export function isJavaScriptName(name: string): boolean {
  return /\.([cm]?js|jsx)$/.test(name);
}

/** Includes what editors make of a TypeScript file: `.TS`, `.ts.txt`, `.js`, or no ending at all. */
export function mayHoldCode(path: string): boolean {
  return /(\.[cm]?[jt]sx?|\.[jt]sx?\.txt|(^|\/)[^./]+)$/i.test(path);
}

/** Tests, declarations and tools' settings, which are never the program. */
export function isSupportCode(path: string): boolean {
  return /([.-](test|spec)|\.d|\.config)([- ]?\(?\d+\)?)?\.[cm]?[jt]sx?$|(^|\/)__tests__\//i.test(path);
}

/** Whether the path says that the file is an old version, or a build's output. */
export function isSpareCopy(path: string): boolean {
  return /(^|[\W_])(old|backups?|bak|draft|starter|original|dist|build|out)([\W_]|$)/i.test(path);
}
