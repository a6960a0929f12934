#!/usr/bin/env node
import { runCommandLine } from "./cli/command-line.js";
import { allCommands } from "./cli/all-commands.js";

await runCommandLine(allCommands);
