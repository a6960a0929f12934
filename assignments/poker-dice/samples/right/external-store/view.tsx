import { Box, Text } from "ink";
import { createContext, memo, useContext, useSyncExternalStore } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

const GameContext = createContext<PokerDiceGame | null>(null);

// The game and its latest snapshot.
function useGame() {
  const game = useContext(GameContext)!;
  return { game, ...useSyncExternalStore(game.subscribe, game.getSnapshot) };
}

const Dice = memo(function Dice() {
  const { game, dice, selected } = useGame();
  return dice.map((face, i) => <DieView key={i} value={face} selected={selected[i]} onToggle={() => game.toggle(i)} />);
});

// The score and the buttons.
function Controls() {
  const { game, score, canThrow } = useGame();
  return (
    <Box flexDirection="column">
      <Text>{`${score}pts`}</Text>
      <Button label="throw" disabled={!canThrow} onPress={() => game.throwDice()} />
      <Button label="score" onPress={() => game.scoreHand()} />
    </Box>
  );
}

// The whole view.
export function PokerDiceView({ game }: { game: PokerDiceGame }) {
  return (
    <GameContext value={game}>
      <Box>
        <Dice />
      </Box>
      <Controls />
    </GameContext>
  );
}

// Entry point.
export const main = () => showView(<PokerDiceView game={new PokerDiceGame()} />);
