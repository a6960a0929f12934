import type { CommandDefinition } from "./command-line.js";
import { checkCommand } from "./check.js";
import { exportCommand } from "./export.js";
import { gradeCommand } from "./grade.js";
import { gradebookCommand } from "./gradebook.js";
import { graphCommand } from "./graph.js";
import { initCommand } from "./init.js";
import { listCommand } from "./list.js";
import { newCommand } from "./new.js";
import { playCommand } from "./play.js";
import { replayCommand } from "./replay.js";
import { restoreCommand } from "./restore.js";
import { runCommand } from "./run.js";
import { submitCommand } from "./submit.js";
import { updateCommand } from "./update.js";
import { verifyCommand } from "./verify.js";

export const allCommands: CommandDefinition[] = [
  listCommand,
  playCommand,
  initCommand,
  updateCommand,
  checkCommand,
  runCommand,
  replayCommand,
  submitCommand,
  restoreCommand,
  gradeCommand,
  gradebookCommand,
  graphCommand,
  newCommand,
  verifyCommand,
  exportCommand,
];
