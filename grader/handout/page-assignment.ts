import path from "node:path";
import { assignmentSchema, type Assignment } from "../model/assignment/schema.js";
import { suitesOf } from "../model/assignment/suites.js";
import { decodeLines } from "../util/text/decode.js";
import { UserError } from "../util/user-error.js";
import type { PageAssignment } from "../web/page/page-data.js";
import { courseRulesOf } from "../workspace/course-rules.js";
import type { Handout } from "../workspace/handout.js";
import { SPEC_FILE } from "../student/given-files.js";
import { importsOfTypeScript } from "./imports.js";
import { publicFiles } from "./public-files.js";

const PICTURE = /\.(png|jpe?g|gif|svg|webp)$/i;
const OFFERED_TO_SUITES = /^(\.|rollcall\/testing$|@jest\/globals$)/;

/** An assignment for the page. It holds just the files that a zip would, and not the path of its folder. */
export function pageAssignment(whole: Assignment, terms: Handout["terms"]): PageAssignment {
  const rules = courseRulesOf({ handout: { terms } }, whole);
  const files = publicFiles(whole, rules.rubric);
  const texts = Object.fromEntries(Object.entries(whole.texts).filter(([file]) => files.has(file)));
  texts[SPEC_FILE] = decodeLines(files.get(SPEC_FILE)!);
  const { adaptedFrom, ...manifest } = assignmentSchema.strip().parse(whole);
  const assignment = { ...manifest, id: whole.id, folder: `/assignments/${whole.id}`, texts };
  refusePackages(assignment, whole.folder);
  const pictures = [...files]
    .filter(([file]) => PICTURE.test(file))
    .map(([file, bytes]) => [file, dataUrl(file, bytes)]);
  return { assignment, ...rules, pictures: Object.fromEntries(pictures) };
}

/** A suite that uses rollcall/testing runs outside the sandbox, where Node would give it any package. */
function refusePackages(assignment: Assignment, folder: string): void {
  if (suitesOf(assignment).every(({ isOrdinary }) => isOrdinary)) return;
  for (const [file, text] of Object.entries(assignment.texts).filter(([name]) => /^tests\/.*\.ts$/.test(name))) {
    const needed = importsOfTypeScript(file, text).find((name) => !OFFERED_TO_SUITES.test(name));
    if (needed === undefined) continue;
    throw new UserError(
      `${path.join(folder, file)} imports "${needed}", which a web page does not have.\n` +
        "Write the public suite without it, or make a zip.",
    );
  }
}

function dataUrl(file: string, bytes: Uint8Array): string {
  const type = path.extname(file).slice(1).toLowerCase().replace("jpg", "jpeg").replace("svg", "svg+xml");
  return `data:image/${type};base64,${Buffer.from(bytes).toString("base64")}`;
}
