// A page's styles and script, as the build bundled them.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../../../util/package-root.js";

export interface PageAssets {
  style: string;
  script?: string;
  /** It allows these two, and nothing else. */
  securityPolicy: string;
}

export function pageAssets(styleFile: string, scriptFile?: string): PageAssets {
  const style = builtFile(styleFile);
  const script = scriptFile === undefined ? undefined : builtFile(scriptFile);
  const securityPolicy = [
    "default-src 'none'",
    `style-src ${hashSource(style)}`,
    ...(script ? [`script-src ${hashSource(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return { style, script, securityPolicy };
}

/** A browser takes the hash after it has changed the line ends. */
export function builtFile(name: string): string {
  const file = path.join(packageRoot, "dist", "grader", "class", "reports", "pages", name);
  return fs.readFileSync(file, "utf8").replaceAll("\r\n", "\n");
}

/** The page with its script at the end, and before that the texts that the script reads, each under its id. */
export function* withScript(page: string, { script }: PageAssets, texts: Iterable<[string, string]>): Iterable<string> {
  const end = page.lastIndexOf("</body>");
  yield page.slice(0, end);
  for (const [id, text] of texts) yield `\n<script type="text/plain" id="${id}">${text}</script>`;
  yield `\n<script>${script}</script>${page.slice(end)}`;
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
