// The handout as one web page. The build has bundled its code, and this adds the assignments.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../util/package-root.js";
import { UserError } from "../util/user-error.js";
import { ELEMENT_IDS, type PageData } from "../web/page/page-data.js";
import { pageAssignment } from "./page-assignment.js";
import { checkFolderNames, type WorkspacePlan } from "./workspace-files.js";

const NO_SCRIPT =
  "If this stays, the page's scripts cannot run here. Download the file, and open it in a recent Chrome, Edge, " +
  "Firefox or Safari.";

/** The sections of the kit's manual that are about commands and terminals. */
const TERMINAL_SECTIONS = /^## (Running your program|If the screen looks wrong)\n(?:(?!^## )[^])*/gm;

export function handoutPage({ assignments, courseRules = {} }: WorkspacePlan): Uint8Array {
  checkFolderNames(assignments);
  const data: PageData = {
    madeAt: new Date().toISOString(),
    assignments: assignments.map((assignment) => pageAssignment(assignment, courseRules)),
    kitManual: fs.readFileSync(path.join(packageRoot, "docs", "kit.md"), "utf8").replace(TERMINAL_SECTIONS, ""),
    licences: built("web/licences.txt").toString(),
  };
  // Inside a script element, `</script` would end it early, and `<!--` with `<script` would keep it from ending.
  const script = built("web/page.js")
    .toString()
    .replace(/<(?=!--|\/?script)/gi, "\\x3c");
  // The page can fetch nothing and send nothing. Its workers need `eval` for suites, and WebAssembly for the sandbox.
  const securityPolicy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval' blob:`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const embedded = (id: string, text: string): string => `<script type="text/plain" id="${id}">${text}</script>`;
  const lines = [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy.join("; ")}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">',
    `<title>rollcall</title><link rel="icon" href="data:,"><style>${built("grader/web/page/handout.page.css")}</style></head><body>`,
    `<div id="${ELEMENT_IDS.root}"><main class="opening"><h1>Opening…</h1><p>${NO_SCRIPT}</p></main></div>`,
    embedded(ELEMENT_IDS.data, JSON.stringify(data).replaceAll("<", "\\u003c")),
    embedded(ELEMENT_IDS.engine, built("web/engine.zip.gz").toString("base64")),
    embedded(ELEMENT_IDS.player, built("web/player.zip.gz").toString("base64")),
    `<script>${script}</script></body></html>\n`,
  ];
  return Buffer.from(lines.join("\n"));
}

function built(name: string): Buffer {
  const file = path.join(packageRoot, "dist", name);
  if (!fs.existsSync(file)) throw new UserError(`${file} is not built. Run \`npm run build\`.`);
  return fs.readFileSync(file);
}
