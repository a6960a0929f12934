// Gives a student's own tests a kit that needs no terminal. A moduleNameMapper would misread a folder called "$5".
import path = require("path");

const SCRIPTED = path.join(__dirname, "..", "..", "..", "starter", "scripted");

const REPLACEMENTS = new Map([
  ["rollcall/kit", path.join(SCRIPTED, "kit.js")],
  ["rollcall/scripted", path.join(SCRIPTED, "index.js")],
  ["ink", path.join(SCRIPTED, "no-ink.js")],
]);

/** The workspace, the assignment's id, and the folder of the instructor's suites. */
const IN_GIVEN_SUITES = /^(.*)[\\/]rollcall[\\/]assignments[\\/]([^\\/]+)[\\/]tests(?=$|[\\/])/;

interface Options {
  basedir: string;
  defaultResolver(request: string, options: Options): string;
}

export = (request: string, options: Options): string => {
  const resolve = (name: string): string => options.defaultResolver(name, options);
  const [suites, root, id] = IN_GIVEN_SUITES.exec(options.basedir) ?? [];
  if (suites === undefined || !request.startsWith(".")) return resolve(REPLACEMENTS.get(request) ?? request);

  // As in the checks, an import that is not of a helper means the student's file, whichever folder it names.
  const [named, own] = [path.resolve(options.basedir, request), path.join(root, id)];
  const places = [
    ...(named.startsWith(suites) ? [named] : []),
    ...(request.startsWith("./") ? [path.join(own, request)] : []),
    path.join(own, path.basename(request)),
  ];
  for (const place of places) {
    try {
      return resolve(place);
    } catch {
      // Jest's resolver has no other way to say that a file is not there.
    }
  }
  return resolve(path.join(own, "index"));
};
