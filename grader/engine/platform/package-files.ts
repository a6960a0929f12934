// The files that are installed with rollcall.
import { join } from "pathe";
import { host } from "./host.js";

export function packagePath(relative: string): string {
  return join(host().packageRoot, relative);
}

/** Undefined if there is no such file. */
export function readText(path: string): string | undefined {
  const { files } = host();
  return files.exists(path) ? new TextDecoder().decode(files.read(path)) : undefined;
}

/** A file that the build made, by its path in dist/. */
export function builtFile(relative: string): Uint8Array {
  const path = packagePath(`dist/${relative}`);
  if (!host().files.exists(path)) throw new Error(`${path} is not built. Run \`npm run build\`.`);
  return host().files.read(path);
}
