import type { Rubric } from "../../model/scoring/rubric.js";
import { isJavaScript, providedFiles } from "../../model/assignment/program-kind.js";
import { filesOfPart } from "../../model/assignment/required-names.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { decodeText, withUnixLineEnds } from "../../util/text/decode.js";
import { within, type FileTree } from "../../util/files/file-tree.js";
import { submissionFileOf } from "../../student/submission-zip.js";
import { SPEC_FILE } from "../../student/given-files.js";
import { publicFiles } from "../../handout/public-files.js";

const PICTURE_LINK = /(!\[[^\]]*\]\(<?)(?:\.\/)?([^)>]+?\.(?:png|jpe?g|gif|svg|webp))/gi;

/** Mustache has no escape, so this changes its delimiters for just long enough to write two braces. */
const LITERAL_BRACES = "{{=<% %>=}}{{<%={{ }}=%>";

/** What students see: question.html, with the starter's files and the spec's pictures. */
export function questionFiles(assignment: Assignment, part: string | undefined, rubric: Rubric): FileTree {
  const given = publicFiles(assignment, rubric);
  const names = filesOfPart(assignment, part).map(({ name }) => name);
  const pictures = [...given].filter(([file]) => /\.(png|jpe?g|gif|svg|webp)$/i.test(file));
  const handedOut = [...assignment.files.map(({ name }) => name), ...Object.keys(providedFiles(assignment))];
  const starter = handedOut.map((name) => [name, given.get(`starter/${name}`)!] as const);
  const downloads = starter.map(([name]) => `<pl-file-download file-name="${name}"></pl-file-download>`);
  const patterns = isJavaScript(assignment) ? "*.js,*.jsx,*.mjs,*.cjs,*.zip" : "*.ts,*.tsx,*.zip";
  const andTests = rubric.criteria.some(({ judgesTests }) => judgesTests) ? ", and your tests" : "";
  // No file is required, since the zip that `submit` writes may stand for them all.
  const html = `<pl-question-panel>
<markdown>
${specMarkdown(decodeText(given.get(SPEC_FILE)!), new Map(pictures))}
</markdown>
<p>The starter: ${downloads.join(", ")}</p>
<p>Upload ${names.join(" and ")}, with any file of your own that your program imports${andTests}.
Or upload only ${submissionFileOf(assignment.id)}, which <code>node rollcall submit</code> writes.</p>
</pl-question-panel>

<pl-file-upload optional-file-names="${names.join(",")}" optional-file-patterns="${patterns}"></pl-file-upload>

<pl-submission-panel>
<pl-external-grader-results></pl-external-grader-results>
<pl-file-preview></pl-file-preview>
</pl-submission-panel>
`;
  return new Map([
    ["question.html", Buffer.from(html)],
    ...within("clientFilesQuestion", new Map([...starter, ...pictures])),
  ]);
}

/** PrairieLearn reads a question as a Mustache template, and fails on a code block whose language it does not know. */
function specMarkdown(spec: string, pictures: FileTree): string {
  return withUnixLineEnds(spec)
    .trim()
    .replace(/^([ \t>]*(?:`{3,}|~{3,})) *([^\s`~][^`\n]*)$/gm, (_line, fence: string, language: string) =>
      /^(tsx?|typescript)\b/i.test(language) ? `${fence}typescript` : fence,
    )
    .replace(/(<\/?markdown#*)>/g, "$1#>")
    .replace(/\{\{+/g, (braces) => LITERAL_BRACES.replace("{{<%", `${braces}<%`))
    .replace(PICTURE_LINK, (link, opening: string, file: string) =>
      pictures.has(file.replaceAll("%20", " ")) ? `${opening}{{options.client_files_question_url}}/${file}` : link,
    );
}
