#!/usr/bin/env node
import { runCommandLine } from "./commands/command-line.js";
import { allCommands } from "./commands/all-commands.js";

await runCommandLine(allCommands);
