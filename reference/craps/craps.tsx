import { useRef, useState, type ReactNode } from "react";
import { Bitmap } from "../art/bitmap.js";
import { drawConfetti } from "../art/confetti.js";
import { drawDie, tumbling } from "../art/die.js";
import { Art } from "../shell/art.js";
import { Button } from "../shell/button.js";
import { Headline } from "../shell/headline.js";
import type { HelpText } from "../shell/help.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { STAGE_ROWS } from "../shell/size.js";
import { useAnimation } from "../shell/use-animation.js";
import { useRedraw } from "../shell/use-redraw.js";
import { Words } from "../shell/words.js";
import { PointBoxes } from "./point-boxes.js";
import { SimulationScreen } from "./simulation-screen.js";
import { EMPTY_TABLE, afterRoll, announcementOf, pointOf, type Table } from "./table.js";
import { Tally } from "./tally.js";

const FELT_WIDTH = 58;
const TUMBLE_FRAMES = 9;
const SUMS_SHOWN = 12;

const HELP: HelpText = {
  rules: [
    "Roll two dice. A sum of 7 or 11 wins, and 2, 3 or 12 loses. Any other sum becomes the point.",
    "Then roll on until the point comes again, which wins, or a 7, which loses. Is that a fair game? The simulation finds out.",
  ],
  keys: [
    ["Space", "roll the dice"],
    ["S", "simulate up to a million games"],
  ],
};

/** Craps, one roll at a time. */
export function Craps(): ReactNode {
  const tables = useRef({ before: EMPTY_TABLE, now: EMPTY_TABLE });
  const [isSimulating, setSimulating] = useState(false);
  const [framesLeft, animate] = useAnimation();
  const redraw = useRedraw();
  if (isSimulating) return <SimulationScreen onBack={() => setSimulating(false)} />;

  const rollDice = (): void => {
    tables.current = { before: tables.current.now, now: afterRoll(tables.current.now) };
    animate(TUMBLE_FRAMES);
    redraw();
  };
  const roll = { key: "Space", label: "Roll", run: rollDice };
  const simulate = { key: "S", label: "Simulate", run: () => setSimulating(true) };
  const isRolling = framesLeft > 0;
  const { before, now } = tables.current;
  const shown = isRolling ? before : now;
  const { headline, sentence } = isRolling ? { headline: "", sentence: "Rolling…" } : announcementOf(now);
  const sums = now.sums.slice(0, isRolling ? -1 : undefined);
  return (
    <Screen title="Craps" color="felt" help={HELP} actions={[roll, simulate]}>
      <Panel flexDirection="row" height={STAGE_ROWS}>
        <Panel width={FELT_WIDTH} alignItems="center" justifyContent="center" paddingTop={1} onClick={rollDice}>
          <PointBoxes point={pointOf(shown)} />
          <Art bitmap={felt(now, framesLeft)} />
          <Headline
            text={headline}
            colors={[now.verdict === "win" ? "gold" : now.verdict === "lose" ? "sky" : "white"]}
          />
          <Panel alignItems="center" paddingTop={1}>
            <Words bold>{sentence}</Words>
            <Words color="tan">
              {sums.length > 0 && "Rolls:"} {sums.length > SUMS_SHOWN && "… "}
              {sums.slice(-SUMS_SHOWN).join(" ")}
            </Words>
          </Panel>
        </Panel>
        <Panel color="night" flexGrow={1} paddingX={2} paddingY={1} justifyContent="space-between">
          <Tally results={shown.results} />
          <Panel gap={1}>
            <Button action={roll} />
            <Button action={simulate} />
          </Panel>
        </Panel>
      </Panel>
    </Screen>
  );
}

/** The dice bounce in from the left and come to rest in the middle. */
function felt({ dice, verdict }: Table, framesLeft: number): Bitmap {
  const bitmap = new Bitmap(FELT_WIDTH, 11);
  dice.forEach((face, index) => {
    const x = FELT_WIDTH / 2 + (index === 0 ? -9 : 9) - Math.round(framesLeft ** 2 / 3);
    const y = 11 + Math.round((Math.sin(framesLeft * 1.3 + index * 2) * framesLeft) / 2.5);
    drawDie(bitmap, tumbling({ face, x, y, size: 14 }, framesLeft, index));
  });
  return verdict === "win" && framesLeft === 0 ? drawConfetti(bitmap, 0) : bitmap;
}
