// Your own tests. Run them with `npm test`. This one fails until playGame is written.
import { scriptDice } from "rollcall/scripted";
import { playGame } from "./craps.js";

test("a 7 on the first roll wins", () => {
  scriptDice(3, 4);
  expect(playGame()).toMatchObject({ won: true, rolls: 1 });
});

// Add a test for each other way that a game can end.
