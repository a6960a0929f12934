import fc from "fast-check";
import { converse } from "../../../grader/engine/testing/dialogue.js";
import { CheckFailure } from "../../../grader/engine/testing/failure.js";

const END_OF_INPUT = Symbol("end of input");

/** As much of a Program as a conversation uses, around a function that prints and asks. */
function programOf(main) {
  const events = [];
  let answer;
  function ask(prompt) {
    events.push({ kind: "prompted", text: prompt });
    const text = answer(prompt);
    if (text === undefined) throw END_OF_INPUT;
    events.push({ kind: "typed", text });
    return text;
  }
  return {
    events,
    onInput: (given) => (answer = given),
    run() {
      try {
        main((text) => events.push({ kind: "printed", text: `${text}\n` }), ask);
      } catch (error) {
        if (error !== END_OF_INPUT) throw error;
      }
    },
  };
}

const echo = (print, ask) => {
  for (;;) print(`\x1b[31m${ask("> ").toUpperCase()}\x1b[0m`);
};

test("each line of the script is paired with its reply, without colours", () => {
  expect(converse(programOf(echo), ["a", "b"])).toEqual({
    opening: "> ",
    exchanges: [
      { typed: "a", reply: "\nA\n> " },
      { typed: "b", reply: "\nB\n> " },
    ],
  });
});

test("small talk takes no line of the script", () => {
  const program = programOf((print, ask) => {
    const name = ask("Your name? ");
    for (;;) {
      print(`${name} said ${ask("> ")}`);
      ask("Press Enter");
    }
  });
  const { exchanges } = converse(program, ["a", "b"]);
  expect(exchanges.map(({ reply }) => reply.trim().split("\n")[0])).toEqual(["Player said a", "Player said b"]);
});

test("the line for afterwards is typed only if the program asks on", () => {
  const typedInto = (main) => converse(programOf(main), ["a"], "more").exchanges.map(({ typed }) => typed);
  expect(typedInto(echo)).toEqual(["a", "more"]);
  expect(typedInto((_print, ask) => ask("> "))).toEqual(["a"]);
  expect(typedInto((_print, ask) => [ask("> "), ask("Play again? ")])).toEqual(["a"]);
});

test("a crash is handed back with all that came before it", () => {
  const crash = new CheckFailure({ message: "It crashed." }, "threw");
  const program = programOf((print, ask) => {
    print(ask("> "));
    throw crash;
  });
  expect(converse(program, ["a", "b"])).toMatchObject({ exchanges: [{ typed: "a", reply: "\na\n" }], failure: crash });
});

test("whatever a program asks for ever, the conversation ends, having typed the start of its script", () => {
  const prompt = fc.oneof(fc.constantFrom("Your name? ", "Press Enter", "Again? (y/n)"), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(prompt, { minLength: 1 }), fc.array(fc.string()), (prompts, script) => {
      const program = programOf((_print, ask) => {
        for (let turn = 0; ; turn++) ask(prompts[turn % prompts.length]);
      });
      const typed = converse(program, script).exchanges.map((exchange) => exchange.typed);
      expect(typed).toEqual(script.slice(0, typed.length));
    }),
    { seed: 20_240_607, numRuns: 300 },
  );
});
