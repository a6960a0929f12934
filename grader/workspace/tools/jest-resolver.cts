// Gives a student's own tests a kit that needs no terminal. A moduleNameMapper would misread a folder called "$5".
import path = require("path");

const SCRIPTED = path.join(__dirname, "..", "..", "..", "starter", "scripted");

const REPLACEMENTS = new Map([
  ["rollcall/kit", path.join(SCRIPTED, "kit.js")],
  ["rollcall/scripted", path.join(SCRIPTED, "index.js")],
  ["ink", path.join(SCRIPTED, "no-ink.js")],
]);

interface Options {
  basedir: string;
  /** Jest leaves it out while it reads its settings. */
  rootDir?: string;
  defaultResolver(request: string, options: Options): string;
}

export = (request: string, options: Options): string => {
  if (!request.startsWith(".")) return options.defaultResolver(REPLACEMENTS.get(request) ?? request, options);
  const { basedir, rootDir = basedir } = options;
  const folders = path.relative(rootDir, basedir).split(path.sep);
  const isGivenSuite = folders[0] === "rollcall" && folders[1] === "assignments";
  const id = folders[isGivenSuite ? 2 : 0];
  if (["", "..", "rollcall", "node_modules"].includes(id)) return options.defaultResolver(request, options);

  // As in the checks, an import that leads nowhere means the student's file of that name, whichever folder it names.
  const [named, own] = [path.resolve(basedir, request), path.join(rootDir, id)];
  const isBeyondSuites = isGivenSuite && !named.startsWith(path.join(rootDir, ...folders.slice(0, 4)));
  const ownNames = isGivenSuite
    ? [path.basename(named), request.replace(/^(\.\.?\/)+/, ""), "index"]
    : [path.basename(named)];
  for (const place of [...(isBeyondSuites ? [] : [named]), ...ownNames.map((name) => path.join(own, name))]) {
    try {
      return options.defaultResolver(place, options);
    } catch {
      // Jest's resolver has no other way to say that a file is not there.
    }
  }
  return options.defaultResolver(request, options);
};
