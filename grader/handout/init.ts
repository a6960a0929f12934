import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { builtInAssignments, findAssignment } from "../host/load-assignment.js";
import type { Assignment } from "../model/assignment/schema.js";
import { loadCourse } from "../class/policy/course/load.js";
import { pathsUnder, within, writeWhole, type FileTree } from "../util/files/file-tree.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import { UserError } from "../util/user-error.js";
import type { Handout } from "../workspace/handout.js";
import { HANDOUT_FILE } from "../workspace/layout.js";
import { handoutPage } from "./page.js";
import { publicRules } from "./public-rules.js";
import { workspaceFiles } from "./workspace-files.js";

export interface InitOptions {
  course?: string;
  withGames?: boolean;
  withGraph?: boolean;
}

const GAMES_WARNING =
  "Warning: the games are builds of the reference solutions to every built-in assignment, named here or not. " +
  "A student can recover their code from the workspace.";
const GRAPH_WARNING = "Warning: `graph` draws the call graph of any file, including one that you set as an exercise.";

/** Makes the workspace that an instructor hands out, as a folder, a zip or a web page. */
export async function init(target: string, names: string[], options: InitOptions): Promise<void> {
  const { course, withGames, withGraph } = options;
  const isZip = /\.zip$/i.test(target);
  const isPage = /\.html?$/i.test(target);
  refuseToReplace(target, isZip || isPage);
  if (isPage && (withGames || withGraph))
    throw new UserError("A page has no `play` and no `graph`. Leave out the flag, or make a zip.");
  const named = new Map(names.map(findAssignment).map((assignment) => [assignment.folder, assignment]));
  const assignments = named.size > 0 ? [...named.values()] : builtInAssignments();
  const courseRules = course === undefined ? {} : await rulesFrom(course, assignments);
  const made = `Made ${target}, with ${assignments.map(({ id }) => id).join(", ")}.`;
  if (isPage) {
    writeWhole(target, handoutPage({ assignments, courseRules }));
    return console.log(
      asTerminalText(`${made}\nPost it anywhere. Students open it in a browser, and install nothing.`),
    );
  }
  const files = workspaceFiles({
    assignments,
    courseRules,
    extras: [...(withGames ? (["play"] as const) : []), ...(withGraph ? (["graph"] as const) : [])],
  });
  write(target, files, isZip);

  if (withGames) console.error(GAMES_WARNING);
  if (withGraph) console.error(GRAPH_WARNING);
  const lines = [
    made,
    `Hand it out. Students ${isZip ? "unzip it and " : ""}follow its README.md: npm install, then npm start.`,
    "Those who have an earlier handout take this one in with `node rollcall update`.",
  ];
  console.log(asTerminalText(lines.join("\n")));
}

async function rulesFrom(courseFile: string, assignments: Assignment[]): Promise<Handout["terms"]> {
  const course = loadCourse(courseFile);
  const courseRules: Handout["terms"] = {};
  for (const assignment of assignments) courseRules[assignment.id] = await publicRules(course, assignment);
  return courseRules;
}

function refuseToReplace(target: string, isFile: boolean): void {
  if (!fs.existsSync(target)) return;
  if (!isFile && fs.statSync(target).isDirectory() && isUnused(target)) return;
  const next = fs.existsSync(path.join(target, HANDOUT_FILE))
    ? "To bring that workspace up to date, make the new handout elsewhere and run `update` in the old one."
    : "Choose a new name, or remove it first.";
  throw new UserError(`${target} already exists, and init replaces nothing. ${next}`);
}

/** A repository that has just been created counts as empty. */
function isUnused(folder: string): boolean {
  return pathsUnder(folder).length === 0 && fs.readdirSync(folder).every((name) => /^\.(git|DS_Store)$/.test(name));
}

function write(target: string, files: FileTree, isZip: boolean): void {
  if (isZip) writeWhole(target, zipSync(Object.fromEntries(within(path.parse(target).name, files))));
  else for (const [file, bytes] of files) writeWhole(path.join(target, file), bytes);
}
