import React, { useReducer } from "react";
import { Box, Newline, Spacer, Text } from "ink";
import * as kit from "rollcall/kit";
import { PokerDiceGame } from "./model";

// the screen
const PokerDiceView = (props: { game: PokerDiceGame }): React.ReactNode => {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const game = props.game;
  const onThrow = () => {
    game.throwDice();
    redraw();
  };
  const onScore = () => {
    game.scoreHand();
    redraw();
  };
  if (game.isOver()) return <Text color="red">Game over with {game.getScore()} points</Text>;
  return (
    <>
      <Box borderStyle="round">
        <Text>{game.getThrowsTaken()}/3</Text>
        <Spacer />
        <Text>{String(game.getScore()).padStart(5, "0")}</Text>
      </Box>
      <Box>
        {game.getDice().map((face, i) => (
          <kit.DieView
            key={i}
            value={face}
            selected={game.getThrowsTaken() > 0 && game.isSelected(i)}
            onToggle={() => {
              game.toggle(i);
              redraw();
            }}
          />
        ))}
      </Box>
      <Text>
        {game.describeHand()}
        <Newline />
      </Text>
      {game.getThrowsTaken() > 0 && <kit.Button label="SCORE this throw" onPress={onScore} />}
      {game.canThrow() && <kit.Button label={game.getThrowsTaken() ? "Rethrow" : "Throw (-10)"} onPress={onThrow} />}
    </>
  );
};

// start
async function main() {
  kit.showView(<PokerDiceView game={new PokerDiceGame()} />);
}

export { PokerDiceView, main };
main();
