import { compileToPlay } from "../../engine/runner/compile-to-play.js";
import type { Playable } from "../../engine/sandbox/playable.js";
import { pathToType } from "../locate.js";
import type { RunTarget } from "./run-target.js";

export async function buildPlayable(target: RunTarget, seed: number | undefined): Promise<Playable> {
  const { assignment, folder, isSandboxed } = target;
  const ifMissing = ` in ${pathToType(target.location)}. ${target.advice}`;
  return { ...compileToPlay({ assignment, files: await target.readFiles(), isSandboxed, ifMissing }), folder, seed };
}
