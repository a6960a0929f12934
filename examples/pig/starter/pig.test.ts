// Your own tests go here. Run them with: npm test
import { scriptDice, scriptInput } from "rollcall/scripted";
import { playerTurn } from "./pig.js";

test("holding after a 3 and a 4 scores 7", () => {
  scriptDice(3, 4);
  scriptInput("roll", "hold");
  expect(playerTurn()).toBe(7);
});
