import { useState, type ReactNode } from "react";
import { ROUND_COST, STARTING_SCORE, THROWS_PER_ROUND } from "../../assignments/poker-dice/reference/model.js";
import { PARTY_COLORS } from "../art/confetti.js";
import { Button } from "../shell/button.js";
import { Headline } from "../shell/headline.js";
import type { HelpText } from "../shell/help.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { Stat } from "../shell/stat.js";
import { useAnimation } from "../shell/use-animation.js";
import { useRedraw } from "../shell/use-redraw.js";
import { Words } from "../shell/words.js";
import { PayoutTable } from "./payout-table.js";
import { PokerTable } from "./poker-table.js";
import { SelectableDie } from "./selectable-die.js";

const TUMBLE_FRAMES = 6;

const HELP: HelpText = {
  rules: [
    `You start with ${STARTING_SCORE} points. A round costs ${ROUND_COST}, and throws five dice. You may then throw any of them again, twice.`,
    "Score the hand whenever you like, and it pays what the table says. The game is over when you cannot pay for a round.",
  ],
  keys: [
    ["1 to 5", "pick up a die, or put it back"],
    ["Space", "throw"],
    ["S", "score the hand"],
  ],
};

/** Poker dice, until the points run out. */
export function PokerDice(): ReactNode {
  const [table, setTable] = useState(() => new PokerTable());
  const [framesLeft, animate] = useAnimation();
  const redraw = useRedraw();
  const { game } = table;
  const throwDice = (): void => {
    if (table.throwDice()) animate(TUMBLE_FRAMES);
    redraw();
  };
  const scoreHand = (): void => {
    table.scoreHand();
    animate(0);
    redraw();
  };
  const toggle = (index: number): void => {
    if (index in game.getDice()) game.toggle(index);
    redraw();
  };
  const actions = game.isOver()
    ? [{ key: "N", label: "New game", run: () => setTable(new PokerTable()) }]
    : [
        { key: "Space", label: "Throw", run: throwDice, isDisabled: !game.canThrow() },
        { key: "S", label: "Score", run: scoreHand, isDisabled: !table.isInRound },
      ];

  const isTumbling = framesLeft > 0;
  const throwMarks = "● ".repeat(table.throwsLeft) + "○ ".repeat(THROWS_PER_ROUND - table.throwsLeft);
  return (
    <Screen title="Poker dice" color="wine" help={HELP} actions={actions} onKey={(key) => toggle(Number(key) - 1)}>
      <Panel alignItems="center" height={12} gap={1}>
        <Panel flexDirection="row" gap={1} height={9} alignItems="center">
          {game.isOver() && <Headline text="Game over" colors={["gold"]} />}
          {!game.isOver() &&
            game
              .getDice()
              .map((face, index) => (
                <SelectableDie
                  key={index}
                  index={index}
                  face={face}
                  isSelected={table.canSelect ? game.isSelected(index) : undefined}
                  tumbleLeft={table.thrown[index] ? framesLeft : 0}
                  onToggle={() => toggle(index)}
                />
              ))}
        </Panel>
        <Words bold>{isTumbling ? "Throwing…" : table.sentence}</Words>
      </Panel>
      <Panel color="night" flexGrow={1} flexDirection="row" justifyContent="space-between" paddingX={3} paddingY={1}>
        <Panel width={18} justifyContent="space-between">
          <Panel>
            <Stat name="Points" value={game.getScore()} color="gold" />
            <Headline text={String(game.getScore())} colors={["gold"]} />
          </Panel>
          <Panel>
            <Stat name="Round" value={table.rounds} />
            <Stat name="Best" value={table.best} />
            <Stat name="Throws left" value={throwMarks.trimEnd()} color="sky" />
          </Panel>
        </Panel>
        <PayoutTable lit={table.rounds > 0 && !isTumbling ? game.getHandName() : undefined} />
        <Panel width={19} justifyContent="flex-end" gap={1}>
          {table.paid > 0 && (
            <Panel alignItems="center" height={4}>
              <Headline text={`+${table.paid}`} colors={table.paid > ROUND_COST ? PARTY_COLORS : ["white"]} />
            </Panel>
          )}
          {actions.map((action) => (
            <Button key={action.key} action={action} />
          ))}
        </Panel>
      </Panel>
    </Screen>
  );
}
