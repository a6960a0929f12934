#!/usr/bin/env node
import { runCommandLine } from "./cli/command-line.js";
import { allCommands } from "./cli/all-commands.js";
import { tuneV8ForGrading } from "./host/v8-flags.js";

// The students' edition has an entry point without this, since one check is quicker with V8's own settings.
tuneV8ForGrading();
await runCommandLine(allCommands);
