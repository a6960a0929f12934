import path from "node:path";
import { UserError } from "../../util/user-error.js";
import { FOLDER_NAME } from "../../workspace/handout.js";
import { EDITION_FOLDER } from "../../workspace/layout.js";
import { writeExportFile } from "../destination.js";
import type { ExportRequest } from "../export-request.js";

const HEADING = "# Made by `rollcall export github`. Exporting again replaces this file, unless you remove this line.";

export function exportForGitHub({ assignment: { id, folder }, course, part, out }: ExportRequest): string[] {
  if (part !== undefined) throw new UserError("A workflow runs the public checks of every part. Leave --part out.");
  if (!FOLDER_NAME.test(id)) {
    throw new UserError(`"${id}" cannot be a folder of a workspace. Rename ${folder} using letters, digits, - and _.`);
  }
  const file = /\.ya?ml$/i.test(out) ? out : path.join(workflowsFolder(out), `${id}.yml`);
  writeExportFile(file, Buffer.from(workflow(id)), (earlier) => earlier.includes(HEADING));
  const lines = [
    `Made ${file}. It runs the public checks of ${id}.`,
    "It belongs in .github/workflows/ of a repository whose top folder is a workspace from `rollcall init`.",
  ];
  const ofTheCourse = "Students can read a workflow, so it holds nothing of the course's. Give --course to `init`.";
  return course.file === undefined ? lines : [...lines, ofTheCourse];
}

function workflowsFolder(out: string): string {
  const folder = path.join(".github", "workflows");
  return path.resolve(out).endsWith(path.sep + folder) ? out : path.join(out, folder);
}

function workflow(id: string): string {
  return `${HEADING}
name: "Public checks: ${id}"

on:
  push:
    paths: ["${id}/**", "${EDITION_FOLDER}/**", ".github/workflows/**"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: "lts/*"
          cache: npm
      - name: Install from the lockfile
        run: npm ci --ignore-scripts
      - name: Run the public checks
        run: node ${EDITION_FOLDER} check ${id} --github
`;
}
