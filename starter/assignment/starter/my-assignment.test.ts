// An example of a unit test. Add your own below it, and run them with: npm test
import { scriptRandom } from "rollcall/scripted";
import { tossCoin } from "./my-assignment.js";

test("a low and a high random number give different sides", () => {
  scriptRandom(0.1, 0.9);
  expect(tossCoin()).not.toBe(tossCoin());
});
