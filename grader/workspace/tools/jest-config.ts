// The workspace's jest.config.js, for the student's own unit tests.
import { requireWorkspace, workspaceAssignments } from "../locate.js";
import { jestSettings } from "./jest-settings.js";

const workspace = requireWorkspace();

export default jestSettings(workspace.root, workspaceAssignments(workspace), workspace.handout.madeAt);
