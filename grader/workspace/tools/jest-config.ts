// The workspace's jest.config.js, for the student's own unit tests.
import { requireWorkspace, workspaceAssignments } from "../locate.js";
import { jestSettings } from "./jest-settings.js";

const workspace = requireWorkspace();

// Jest's resolver takes all that follows a question mark for a query, and so finds none of its own files.
if (workspace.root.includes("?")) {
  console.error(`Jest cannot run in ${workspace.root}. Take the ? out of the folder's name, and try again.`);
  process.exit(2);
}

export default jestSettings(workspace.root, workspaceAssignments(workspace), workspace.handout.madeAt);
