// What surrounds a page's body. Everything is inline, and the content security policy lets nothing else load or run.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { withUnixLineEnds } from "../../../util/text/decode.js";
import { packageRoot } from "../../../util/package-root.js";
import { markup, Markup } from "./markup.js";

export interface PageTemplate {
  opening(title: string): string;
  closing: string;
}

export function pageTemplate(styleFiles: string[], scriptFile?: string): PageTemplate {
  const style = styleFiles.map(readAsset).join("").replace(/\n\s*/g, "");
  const script = scriptFile === undefined ? undefined : readAsset(scriptFile);
  const securityPolicy = [
    "default-src 'none'",
    `style-src ${hashSource(style)}`,
    ...(script ? [`script-src ${hashSource(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return {
    opening: (title) =>
      markup`<!doctype html><html lang="en"><head><meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${securityPolicy}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title}</title><style>${new Markup(style)}</style></head><body>`.html,
    closing: `${script ? `<script type="module">${script}</script>` : ""}</body></html>\n`,
  };
}

/** A browser takes the hash after it has changed the line ends. */
function readAsset(name: string): string {
  return withUnixLineEnds(
    fs.readFileSync(path.join(packageRoot, "dist", "grader", "class", "reports", "pages", name), "utf8"),
  );
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
