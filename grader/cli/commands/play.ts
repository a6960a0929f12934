import path from "node:path";
import type { ArcadeGame } from "../../../reference/games.js";
import { packageRoot } from "../../util/package-root.js";
import { UserError } from "../../util/user-error.js";
import type { CommandDefinition } from "../command-line.js";
import { seedOption } from "../shared-options.js";

export const playCommand: CommandDefinition = (program) => {
  program
    .command("play")
    .description("play the reference games")
    .argument("[assignment]", "the game to go straight to; without it, a menu")
    .addOption(seedOption())
    .action(async (name: string | undefined, { seed }: { seed?: number }) => {
      const game = name === undefined ? undefined : await findGame(name);
      // React reads this as it loads, and its development build is slow to draw.
      Object.assign(process.env, { NODE_ENV: "production" });
      const { openArcade } = await import("../../../reference/open-arcade.js");
      await openArcade(game, seed);
    });
};

/** Reads no assignment.yaml: the tools for that would hold up the first frame. */
async function findGame(name: string): Promise<ArcadeGame> {
  const { GAMES } = await import("../../../reference/games.js");
  const game = GAMES.find(({ id }) => id === name || path.resolve(name) === path.join(packageRoot, "assignments", id));
  if (game) return game;

  const { didYouMean } = await import("../../util/text/nearest.js");
  const ids = GAMES.map(({ id }) => id);
  throw new UserError(
    `The arcade has no game "${name}".${didYouMean(name, ids)}\n` +
      `Name one of ${ids.join(", ")}, or none for the menu.\n` +
      "To play an assignment of your own: rollcall run FOLDER FOLDER/reference",
  );
}
