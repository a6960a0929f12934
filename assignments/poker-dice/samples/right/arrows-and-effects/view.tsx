import { Box, Text } from "ink";
import { useEffect, useState, type FC } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

const FRAMES = ["|", "/", "-", "\\"];

// The view listens to the game, and shakes the cup for a moment before each throw.
export const PokerDiceView: FC<{ game: PokerDiceGame }> = ({ game }) => {
  const [, setStamp] = useState({});
  const [frame, setFrame] = useState<number>();

  useEffect(() => {
    game.onChange = () => setStamp({});
    return () => (game.onChange = undefined);
  }, [game]);

  const shakeAndThrow = async () => {
    for (let index = 0; index < FRAMES.length; index++) {
      setFrame(index);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    setFrame(undefined);
    game.throwDice();
  };

  return (
    <Box flexDirection="column">
      <Text>
        Points: {game.getScore()} {frame !== undefined && FRAMES[frame]}
      </Text>
      <Box>
        {[0, 1, 2, 3, 4].map((i) => (
          <DieView key={i} value={game.getDice()[i]} selected={game.isSelected(i)} onToggle={() => game.toggle(i)} />
        ))}
      </Box>
      <Button label="Shake and throw" disabled={frame !== undefined || !game.canThrow()} onPress={shakeAndThrow} />
      <Button label="Take the score" disabled={frame !== undefined} onPress={game.scoreHand} />
    </Box>
  );
};

// Begins.
export const main = (): void => {
  showView(<PokerDiceView game={new PokerDiceGame()} />);
};
