import path from "node:path";
import { pathToFileURL } from "node:url";
import { packageRoot } from "../support/package-root.js";

const kit = pathToFileURL(path.join(packageRoot, "dist", "starter", "kit", "index.js")).href;

/** Node's arguments for running this JavaScript with the built kit in scope, and nothing of `rollcall run`. */
export function withKit(code: string) {
  const names = "readLine, drawText, drawBox, drawImage, drawBigText, drawSprite, startGame, stopGame";
  return ["--input-type=module", "-e", `import { ${names} } from ${JSON.stringify(kit)};\n${code}`];
}
