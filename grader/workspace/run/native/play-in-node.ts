// NO SANDBOX. Code that is played from this folder can do whatever its user can.
import { watchForStalls } from "../../../../starter/kit/terminal/stall-watch.js";
import { endWith } from "../failure.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { librariesFor } from "./libraries.js";
import { failureOf } from "./node-failure.js";
import { stallReporter } from "./stall-reporter.js";
import { startMain } from "./start-main.js";

export async function playInNode(playable: Playable): Promise<void> {
  const fail = (error: unknown): never => endWith(playable, failureOf(playable, error));
  const libraries = await librariesFor(playable);
  process.on("uncaughtException", fail).on("unhandledRejection", fail);
  watchForStalls(stallReporter(playable));
  startMain(playable, libraries).catch(fail);
}
