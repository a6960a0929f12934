import path from "node:path";

/** What jest's settings tell a test file of the workspace around it. */
export interface Project {
  root: string;
  /** The script that runs rollcall's commands. */
  cli: string;
  /** `folder` holds the assignment. The student's own files are in the folder of the root that is called `id`. */
  assignments: { id: string; folder: string; hasNodeModules: boolean }[];
}

declare const rollcallProject: Project;

/** The assignment whose folder holds the test that is running, and the path of that folder. */
export function testedAssignment(): (Project["assignments"][number] & { work: string; cli: string }) | undefined {
  const { root, cli, assignments } = rollcallProject;
  const folders = path.relative(root, expect.getState().testPath ?? root).split(path.sep);
  // The instructor's suites are in rollcall/assignments/ID.
  const id = folders[folders[0] === "rollcall" ? 2 : 0];
  const assignment = assignments.find((each) => each.id === id);
  return assignment && { ...assignment, work: path.join(root, id), cli };
}
