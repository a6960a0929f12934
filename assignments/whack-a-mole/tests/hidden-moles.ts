// When and where moles come up, and whether their kinds can be told apart.
import { explain, fail, voidCheck } from "rollcall/testing";
import { gapsIn } from "./evidence.js";
import { sightings } from "./mole-checks.js";
import { play } from "./play.js";
import { takePortraits } from "./portraits.js";
import { isOnScreen, lookOf } from "./screen.js";

export function checkMolesKeepComing(): void {
  const { arrivalTimes, stuck } = sightings("moles keep coming, at different times");
  if (arrivalTimes > 2) return;
  if (stuck) voidCheck("Your moles do not go down yet, which may hold up the next ones.");
  fail({
    Got: `moles came up only ${arrivalTimes === 1 ? "once" : "twice"} in a game`,
    hint: "Give every tick a chance to bring up a mole. If you count down to the next one, start the count again.",
    at: "tick",
  });
}

export function checkMolesSpread(): void {
  const seen = sightings("moles in every row, in every column, and in most squares");
  const moles = seen.good + seen.bad;
  const gap = gapsIn(seen).find(({ molesToBeSure }) => moles >= molesToBeSure);
  if (!gap) return;
  fail({
    Got: `of ${moles} moles, ${gap.what}`,
    Moles: seen.counts.map((line) => line.map((count) => String(count).padStart(4)).join("")).join("\n"),
    hint:
      "The row needs a random number of its own, below the number of rows, and the column another, below the number " +
      "of columns. Math.floor(Math.random() * n) gives 0 to n - 1.",
    at: "tick",
  });
}

export function checkKindsLookDifferent(): void {
  explain({ Tried: "drawGame with a good mole, and with a bad one", Expected: "a player can tell which is which" });
  const [good, bad] = play(takePortraits, [
    { kind: "good", flipped: true },
    { kind: "bad", flipped: true },
  ]);
  if (!isOnScreen(good.rect) || !isOnScreen(bad.rect)) voidCheck("squareBounds puts a square off the screen.");
  const goodLook = lookOf(good.full, good.rect);
  const badLook = lookOf(bad.full, bad.rect);
  if (showsOnly("mole-bad", goodLook) && showsOnly("mole-good", badLook)) {
    const Got = 'the good mole was drawn as "mole-bad", and the bad one as "mole-good"';
    fail({ Got, hint: "Swap the two images.", at: "drawGame" });
  }

  const followsIsGood = goodLook !== lookOf(good.flipped!, good.rect) || badLook !== lookOf(bad.flipped!, bad.rect);
  if (followsIsGood || goodLook !== badLook) return;
  const isDrawn = goodLook !== lookOf(good.empty, good.rect);
  if (isDrawn && (good.isDoubtful || bad.isDoubtful)) voidCheck("tick did not bring up moles of both kinds.");
  fail({
    Got: isDrawn ? "both look the same" : "neither is drawn",
    hint: "Choose the image, the text or the colour by the square's isGood.",
    at: "drawGame",
  });
}

function showsOnly(image: string, look: string): boolean {
  return ["mole-good", "mole-bad"].every((name) => look.includes(name) === (name === image));
}
