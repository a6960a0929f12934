import type { MolePose } from "../art/mole.js";
import type { Color } from "../art/palette.js";
import { inColor } from "../shell/colors.js";
import type { MoleKind } from "./settings.js";

const FUR_BY_KIND: Record<string, Color> = { Dasher: "violet", Golden: "gold" };

export function poseOf(kind: MoleKind): MolePose {
  return kind.isGood
    ? { face: "friendly", fur: "white", isHollow: !inColor }
    : { face: "masked", fur: FUR_BY_KIND[kind.name] ?? "brown" };
}

/** What hitting the mole brings. */
export function rewardOf(kind: MoleKind): string {
  return kind.isGood ? "-1 ♥" : `+${kind.points}`;
}
