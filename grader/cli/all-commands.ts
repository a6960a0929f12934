import type { CommandDefinition } from "./command-line.js";
import { checkCommand } from "./commands/check.js";
import { exportCommand } from "./commands/export.js";
import { gradeCommand } from "./commands/grade.js";
import { gradebookCommand } from "./commands/gradebook.js";
import { graphCommand } from "./commands/graph.js";
import { initCommand } from "./commands/init.js";
import { listCommand } from "./commands/list.js";
import { markCommand } from "./commands/mark.js";
import { newCommand } from "./commands/new.js";
import { playCommand } from "./commands/play.js";
import { replayCommand } from "./commands/replay.js";
import { restoreCommand } from "./commands/restore.js";
import { runCommand } from "./commands/run.js";
import { stepCommand } from "./commands/step.js";
import { submitCommand } from "./commands/submit.js";
import { termCommand } from "./commands/term.js";
import { updateCommand } from "./commands/update.js";
import { verifyCommand } from "./commands/verify.js";

/** Starts a section of `rollcall --help`. */
function heading(text: string): CommandDefinition {
  return (program) => program.commandsGroup(text);
}

export const allCommands: CommandDefinition[] = [
  heading("For instructors:"),
  ...[listCommand, initCommand, gradeCommand, markCommand, termCommand, gradebookCommand, exportCommand],
  heading("For lectures:"),
  ...[playCommand, stepCommand, graphCommand],
  heading("For students:"),
  ...[checkCommand, runCommand, replayCommand, submitCommand, restoreCommand, updateCommand],
  heading("For authors:"),
  ...[newCommand, verifyCommand],
  heading("Help:"),
  (program) => program.helpCommand(true),
];
