import { createHash } from "node:crypto";
import { rubricFor } from "../../class/policy/course/rubric.js";
import { fingerprint, jsonBytes, within, type FileTree } from "../../util/files/file-tree.js";
import { UserError } from "../../util/user-error.js";
import { writeExportFolder } from "../destination.js";
import type { ExportRequest } from "../export-request.js";
import { graderPackage, PACKAGE_FOLDER } from "../grader-package.js";
import { makePlan } from "../make-plan.js";
import { nodeForExport } from "../node-version.js";
import { pointsOf, type Plan } from "../plan.js";
import { questionFiles } from "./question.js";
import { dockerfile, GIT_ATTRIBUTES, RUN_SCRIPT } from "./scripts.js";

const ENTRY_SCRIPT = "tests/run.sh";
const IMAGE_NAME = /^([a-z\d][\w.-]*(:\d+)?\/)?([a-z\d][a-z\d._-]*\/)*[a-z\d][a-z\d._-]*(?<tag>:\w[\w.-]*)?$/;

/** Programs are bounded by steps, so this only has to be long enough for a slow machine. */
const TIMEOUT_SECONDS = 180;

export async function exportForPrairieLearn(request: ExportRequest): Promise<string[]> {
  const { assignment, part, out } = request;
  const imageFiles = new Map([
    ["Dockerfile", Buffer.from(dockerfile(nodeForExport()))],
    ...within(PACKAGE_FOLDER, graderPackage()),
  ]);
  const image = taggedImage(request.image ?? "rollcall-grader", imageFiles);
  const { plan, files, warnings } = await makePlan(request);
  const question: FileTree = new Map([
    ["info.json", jsonBytes(questionInfo(request, image))],
    ...questionFiles(assignment, part, rubricFor(request.course, assignment)),
    [".gitattributes", Buffer.from(GIT_ATTRIBUTES)],
    [ENTRY_SCRIPT, Buffer.from(RUN_SCRIPT)],
    ...within("tests", files),
    ...imageFiles,
  ]);
  writeExportFolder(out, question);
  return [
    `Made ${out}. It belongs under questions/ in your course's repository. In that folder, build and push its image:`,
    `  docker build --platform linux/amd64 --tag ${image} .`,
    `  docker push ${image}`,
    ...remainingSteps(request, plan),
    ...warnings,
  ];
}

function questionInfo({ assignment, part }: ExportRequest, image: string): object {
  return {
    uuid: uuidOf(JSON.stringify(["rollcall", assignment.id, part])),
    title: part === undefined ? assignment.title : `${assignment.title}, part ${part}`,
    topic: "Programming",
    type: "v3",
    singleVariant: true,
    showCorrectAnswer: false,
    gradingMethod: "External",
    externalGradingOptions: { enabled: true, image, entrypoint: `/grade/${ENTRY_SCRIPT}`, timeout: TIMEOUT_SECONDS },
  };
}

/** The same for every export of a question, since PrairieLearn ties students' work to it. */
function uuidOf(name: string): string {
  const hex = createHash("sha256").update(name).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** A tag that follows the image's contents lets questions share an image, and none run on a stale one. */
function taggedImage(name: string, contents: FileTree): string {
  const match = IMAGE_NAME.exec(name);
  if (!match)
    throw new UserError(`"${name}" is not an image's name. Write it in lower case, as account/rollcall-grader.`);
  return match.groups?.tag ? name : `${name}:${fingerprint(Buffer.concat([...contents.values()])).slice(0, 12)}`;
}

function remainingSteps({ image }: ExportRequest, { rubric, hiddenChecks, late }: Plan): string[] {
  const manualPoints = pointsOf(rubric, "people");
  return [
    image === undefined && "To push it under your own account, export again with --image ACCOUNT/rollcall-grader.",
    `In the assessment, give it "autoPoints": ${pointsOf(rubric, "checks")}${manualPoints > 0 ? ` and "manualPoints": ${manualPoints}` : ""}.`,
    hiddenChecks === "full" &&
      'Students see failed hidden checks in full after each attempt. To show less, set "hiddenChecks" in a course file.',
    late && "Warning: the question takes nothing off for lateness. Set that in the assessment's access rules.",
  ].filter((line) => typeof line === "string");
}
