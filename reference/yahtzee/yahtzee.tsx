import { useState, type ReactNode } from "react";
import type { Turn } from "../../assignments/yahtzee/reference/yahtzee.js";
import { lettering, letteringWidth } from "../../starter/kit/canvas/lettering.js";
import { Bitmap } from "../art/bitmap.js";
import { PARTY_COLORS, drawConfetti } from "../art/confetti.js";
import { drawDie, tumbling } from "../art/die.js";
import { Art } from "../shell/art.js";
import type { HelpText } from "../shell/help.js";
import { grouped } from "../shell/numbers.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { COLUMNS } from "../shell/size.js";
import { useAnimation } from "../shell/use-animation.js";
import { useRedraw } from "../shell/use-redraw.js";
import { useShell } from "../shell/use-shell.js";
import { Words } from "../shell/words.js";
import { OddsTable } from "./odds-table.js";
import { Throws } from "./throws.js";

const TUMBLE_FRAMES = 9;
const PARTY_FRAMES = 35;
const MANY = 1000;

const HELP: HelpText = {
  rules: [
    "Throw five dice, once. Five of a kind is a Yahtzee, and comes once in 1,296 throws.",
    "A throw counts as the highest combination that it makes. Throw a few thousand times, and see each share settle on its exact odds.",
  ],
  keys: [
    ["Space", "throw the dice"],
    ["T", "throw them a thousand times"],
    ["Y", "throw them until a Yahtzee comes"],
  ],
};

/** Five dice, what they make, and how often that happens. */
export function Yahtzee(): ReactNode {
  const [throws] = useState(() => new Throws());
  const [countsBefore, setCountsBefore] = useState(throws.counts);
  const [framesLeft, animate] = useAnimation();
  const { zoom } = useShell().stretch;
  const redraw = useRedraw();
  const throwUntil = (isEnough: (turn: Turn, thrown: number) => boolean): void => {
    setCountsBefore(new Map(throws.counts));
    throws.throwUntil(isEnough);
    animate(TUMBLE_FRAMES + partyFrames(throws.last));
    redraw();
  };
  const actions = [
    { key: "Space", label: "throw", run: () => throwUntil(() => true) },
    { key: "T", label: `${grouped(MANY)} throws`, run: () => throwUntil((_, thrown) => thrown === MANY) },
    { key: "Y", label: "until five match", run: () => throwUntil((turn) => turn.isYahtzee()) },
  ];

  const tumbleLeft = Math.max(0, framesLeft - partyFrames(throws.last));
  const isTumbling = tumbleLeft > 0;
  return (
    <Screen title="Yahtzee" color="plum" help={HELP} actions={actions}>
      <Panel alignItems="center" height={14} onClick={actions[0].run}>
        <Art bitmap={picture(throws.last, tumbleLeft, framesLeft, zoom)} />
        <Words bold>{isTumbling ? "Throwing…" : sentenceOf(throws)}</Words>
      </Panel>
      <OddsTable
        counts={isTumbling ? countsBefore : throws.counts}
        lit={isTumbling ? undefined : throws.last?.determineCombination()}
      />
    </Screen>
  );
}

function partyFrames(turn: Turn | undefined): number {
  return turn?.isYahtzee() ? PARTY_FRAMES : 0;
}

function sentenceOf({ last, total, batch }: Throws): string {
  if (!last) return "Click the dice, or press Space.";
  const faces = `Throw ${grouped(total)}: ${last.getValues().join(" ")}.`;
  if (!last.isYahtzee()) return faces;
  return `${faces} A Yahtzee${batch === 1 ? "" : `, after ${grouped(batch)} tries`}!`;
}

/** The dice land one after another, and then their combination is spelled out. */
function picture(turn: Turn | undefined, tumbleLeft: number, framesLeft: number, zoom: number): Bitmap {
  const bitmap = new Bitmap(COLUMNS, 12);
  const isParty = tumbleLeft === 0 && turn?.isYahtzee() === true;
  (turn?.getValues() ?? [1, 2, 3, 4, 5]).forEach((face, index, faces) => {
    const hop = isParty && framesLeft > 0 ? Math.round(2 * Math.sin(framesLeft - index)) : 0;
    const pose = { face, x: 10 + 15 * index, y: 8 + hop, size: 12, color: isParty ? "gold" : "white" } as const;
    drawDie(bitmap, tumbling(pose, tumbleLeft - (faces.length - 1 - index), index));
  });
  if (tumbleLeft > 0) return bitmap;

  const text = turn ? turn.determineCombination() + (isParty ? "!" : "") : "Throw!";
  const colors = isParty
    ? PARTY_COLORS.map((_, letter) => PARTY_COLORS[(letter + framesLeft) % PARTY_COLORS.length])
    : (["gold"] as const);
  if (isParty) drawConfetti(bitmap, framesLeft).fill(22, 16, 36, 8, "plum");
  // Like a headline, it grows by whole steps.
  const scale = Math.floor(zoom) / zoom;
  return bitmap.stamp(lettering(text, colors), (COLUMNS - letteringWidth(text) * scale) >> 1, 17, scale);
}
