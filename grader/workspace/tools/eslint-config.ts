// The workspace's eslint.config.js. It is worked out on loading, so a later handout need not change that file.
import { editorConfig } from "../../engine/lint/editor-config.js";
import { EDITION_FOLDER } from "../layout.js";
import { requireWorkspace, workspaceAssignments } from "../locate.js";
import { courseRulesOf } from "../course-rules.js";

const workspace = requireWorkspace();

export default [
  { ignores: [`${EDITION_FOLDER}/`] },
  ...workspaceAssignments(workspace).flatMap((assignment) =>
    editorConfig(assignment, assignment.id, courseRulesOf(workspace, assignment).rubric.extraLint),
  ),
];
