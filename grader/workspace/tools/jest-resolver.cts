// Gives a student's own tests a kit that needs no terminal. A moduleNameMapper would misread a folder called "$5".
import path = require("path");

const SCRIPTED = path.join(__dirname, "..", "..", "..", "starter", "scripted");

const REPLACEMENTS = new Map([
  ["rollcall/kit", path.join(SCRIPTED, "kit.js")],
  ["rollcall/scripted", path.join(SCRIPTED, "index.js")],
  ["ink", path.join(SCRIPTED, "no-ink.js")],
]);

interface Options {
  defaultResolver(request: string, options: Options): string;
}

export = (request: string, options: Options): string =>
  options.defaultResolver(REPLACEMENTS.get(request) ?? request, options);
