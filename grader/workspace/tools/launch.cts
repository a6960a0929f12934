#!/usr/bin/env node
// What `node rollcall` runs in a workspace.
import "./be-ready.cjs";
import path = require("path");
import url = require("url");

const entryPoint = url.pathToFileURL(path.join(__dirname, "..", "..", "cli.js"));

// Commands report their own errors, so this is reached only when the program itself will not load.
import(entryPoint.href).catch((error: Error) => {
  console.error(
    `rollcall cannot start: ${error.message}\n` +
      "A file of it is missing or damaged. Your work is safe. Unzip the latest handout somewhere else,\n" +
      "copy its rollcall folder over the one in this workspace, and run npm install.",
  );
  process.exitCode = 2;
});
