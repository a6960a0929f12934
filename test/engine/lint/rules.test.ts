import { RuleTester } from "@typescript-eslint/rule-tester";
import plugin from "../../../grader/engine/lint/plugin.js";

const tester = new RuleTester({ languageOptions: { parserOptions: { lib: [] } } });

/** `wrong` pairs a program with the ids of the messages that it must get. */
function rule(name, { right, wrong, options = [] }) {
  const testCase = (code) => ({ code, options, filename: code.includes("/>") ? "file.tsx" : "file.ts" });
  tester.run(name, plugin.rules[name], {
    valid: right.map(testCase),
    invalid: wrong.map(([code, ...ids]) => ({ ...testCase(code), errors: ids.map((messageId) => ({ messageId })) })),
  });
}

const inMain = (body, before = "") => `${before}\nexport function main() { ${body} }`;

rule("no-io-in-main", {
  right: [
    inMain("show(ask());", "function show(x) { console.log(x); } const ask = () => readLine();"),
    inMain("const console = { log() {} }; console.log();"),
    inMain("prompt();", "function prompt() { console.log('?'); }"),
    inMain("io.count();", "const io = { say: console.log, count() {} };"),
    inMain("process.exitCode = 1; process.exit();"),
    inMain("let say: typeof console.log; run(say);"),
    inMain("kit.startGame(handlers);", "import * as kit from 'rollcall/kit';"),
    inMain("a();", "let a = b; let b = a.next;"),
    "export function main() { play(); }\nmain().catch(console.error);",
  ],
  wrong: [
    inMain("console.log(1);"),
    inMain("process.stdout.write('a');"),
    inMain("globalThis.console['log']?.(1);"),
    inMain("(console as any)[level](1);"),
    inMain("say(1);", "const say = console.log;"),
    inMain("say(1);", "let say; say = console.log.bind(console);"),
    inMain("say(1);", "const { log: say } = console;"),
    inMain("write('a');", "const { stdout: { write } } = process;"),
    inMain("process[stream].write('a');", "const stream = 'stdout';"),
    inMain("io.say(1);", "const io = { say: console.log };"),
    inMain("ask();", "import { readLine as ask } from 'rollcall/kit';"),
    inMain("kit['readLine']();", "import * as kit from 'rollcall/kit';"),
    inMain("const { readLine } = kit;\nreadLine();", "import * as kit from 'rollcall/kit';"),
    inMain("stdout.write('a');", "import { stdout } from 'node:process';"),
    inMain("lines.forEach((line) => console.log(line));"),
    inMain("lines.forEach(console.log);"),
    inMain("out.log(1);", "const out = (0, console);"),
    inMain("Io.say(1);", "class Io { static say = console.log; }"),
    inMain("globalThis['con' + 'sole'].log(1);"),
    inMain("require('rollcall/kit').readLine();"),
    "export async function main() { (await import('rollcall/kit')).readLine(); }",
    inMain("function inner() { console.log(1); } inner();"),
    "export const main = async () => console.log(1);",
    "const run = function named() { console.log(1); }; export { run as main };",
  ].map((code) => [code, "inputOutput"]),
});

rule("main-is-flow", {
  right: [
    inMain("let wins = 0; for (let i = 0; i < ask() * 2; i++) { wins += play() ? 1 : 0; } return;"),
    inMain("'use strict'; play() && wins++; won ? wins++ : losses++; void show?.();"),
    "export async function main() { try { await play(); } catch { throw new Error('no'); } }",
    "export const main = () => play();",
    inMain("throw new SyntaxError('main cannot run');"),
  ],
  wrong: [
    [inMain(""), "empty"],
    [inMain("/* TODO */ throw new Error('TODO: write main');"), "empty"],
    [inMain("const games = 3; return;"), "empty"],
    [inMain("play(); wins + 1;"), "notFlow"],
    [inMain("play(); show;"), "notFlow"],
  ],
});

rule("header-comments", {
  right: [
    "// Rolls.\n\nexport function roll() {}",
    "/** Rolls. */ export const roll = (() => 1) satisfies Roll;",
    "// Rolls.\n// @ts-ignore\nexport default async function roll() {}",
    "// Rolls.\nfunction roll(): number;\nfunction roll(sides?: number) {}",
    "// A die.\nclass Die {\n// Makes one.\nconstructor() {}\n// Its face.\nget face() {}\nset face(x) {}\n}",
    "startGame({ onDraw() {}, onKey: () => {}, onTick: function tick() {} }); list.map(function twice() {});",
    "const handlers = { onDraw() {} }; startGame(handlers);",
    "const actions = { win() {} }; actions[outcome]();",
    "// A view.\nfunction View() { const press = () => {}; return <Button onPress={press} />; }",
    "interface Die { roll(): number }",
  ],
  wrong: [
    "function roll() {}",
    "export const roll = () => 1;",
    "const sides = 6; // the sides\nfunction roll() {}",
    "// About the file.\nimport 'x';\nfunction roll() {}",
    "function roll() { // Rolls.\n}",
    "// @ts-nocheck\nfunction roll() {}",
    "#!/usr/bin/env node\nfunction roll() {}",
    "export class Die {}",
    "// A die.\nclass Die { constructor() {} }",
    "// A die.\nclass Die { roll = () => 1; }",
    "// Plays.\nfunction play() { const roll = () => 1; roll(); }",
    "const die = { roll() {} }; die.roll();",
  ].map((code) => [code, "missing"]),
});

rule("variable-comments", {
  right: [
    "// Sides.\nexport const sides = 6;",
    "let wins = 0; // so far",
    "for (let i = 0; ; ) {}",
    "const f = () => 1;",
  ],
  wrong: [
    ["let wins = 0;", "missing"],
    ["let wins = 0; // so far\nlet losses = 0;", "missing"],
  ],
});

rule("names", {
  options: [{ required: ["GameView"] }],
  right: [
    "const MAX_ROLLS = 3; let SIDES = 6; function f(_unused, _, __) { const LIMIT = 1; let die1, isOK; }",
    "const größe = 1, 点数 = 2; class Würfel {} interface 结果 {}",
    "const table = { 'Full house': 1, Full_House: 2 }; interface T { 'a b': 1 }",
    "const PAYOUTS: { Pair: number } = { Pair: 1 };",
    "enum Move { Rock, PAPER_CUT, scissors }",
    "class A { static readonly MAX = 1; private COST = 10; private _score = 0; #dice = []; }",
    "function Row() { return <Box />; } const Gap = () => null; const gap = <Gap />;",
    "const Context = createContext(1); const Die = class {};",
    "const Move = { Rock: 1 } as const; type Move = 1;",
    "import { snake_case } from 'x'; import React from 'react'; const { Text } = ink;",
    "export function GameView() { throw new Error('TODO'); }",
  ],
  wrong: [
    ["let num_wins = 0;", "camelCase"],
    ["const Total = 0;", "camelCase"],
    ["function RollDie() {}", "camelCase"],
    ["function f(Game_Number) {}", "camelCase"],
    ["class A { Roll() {} }", "camelCase"],
    ["class A { SCORE = 0; f() { this.SCORE++; } }", "camelCase"],
    ["interface A { num_rolls: number }", "camelCase"],
    ["let WINS = 0; WINS++;", "notConstant"],
    ["class dice {}", "pascalCase"],
    ["type game_result = 1;", "pascalCase"],
  ],
});

rule("no-mutable-globals", {
  right: [
    "let sides = 6; const f = () => sides + 1;",
    "let sides; sides = 6;",
    "const MOVES = ['a']; const f = () => [...MOVES].sort().concat(MOVES.slice().reverse());",
    "const SQUARES = []; for (let i = 0; i < 6; i++) SQUARES.push(i * i);",
    "const START = { score: 0 }; function f() { const game = { ...START }; game.score++; let { score } = START; score++; }",
    "const ZERO = [0]; function f() { let counts = ZERO; counts = [...counts]; counts[0]++; }",
    "const INDEX = 0; function f(list) { list[INDEX] = 1; list.push(INDEX); }",
    "const wins = 0; function f() { let wins = 0; wins++; }",
    "class V { add(n) { return new V(); } } const ORIGIN = new V(); const f = () => ORIGIN.add(1);",
    "const SIZE = { n: 1 }; function area(size) { return size.n * area(size); } const f = () => area(SIZE);",
  ],
  wrong: [
    ["let wins = 0; function f() { wins++; }", "reassigned"],
    ["export let game; function f() { game = 1; }", "reassigned"],
    ...[
      "const stats = { wins: 0 }; function f() { stats.wins += 1; }",
      "const rolls = []; function f() { rolls.push(1); }",
      "const seen = new Set(); function f() { seen.add(1); }",
      "const board = [[0]]; function f() { for (const row of board) row[0] = 1; }",
      "const board = [[0]]; function f() { board.forEach((row) => row.fill(1)); }",
      "const pair = [1, 2]; function f() { [pair[0], pair[1]] = [2, 1]; }",
      "const state = {}; function f() { Object.assign(state, { a: 1 }); }",
      "const game = make(); function tick(g) { g.ticks++; } function main() { tick(game); }",
      "class G { next() { this.bump(); } bump() { this.n++; } } const game = new G(); const f = () => game.next();",
      "import { state } from './state.js'; function f() { state.wins++; }",
    ].map((code) => [code, "changed"]),
  ],
});

rule("no-changed-parameters", {
  right: [
    "function f(games = 1, { won } = {}) { let left = games; left--; }",
    "function f(list) { return [...list].sort().concat(list.map((x) => x).reverse()); }",
    "function f(...numbers) { return numbers.sort(); }",
    "const total = list.reduce((sum, x) => { sum.wins += x; return sum; }, { wins: 0 });",
    "class A { constructor(private n) { this.n = n + 1; } }",
    "function f(key) { const counts = {}; counts[key] = 1; }",
  ],
  wrong: [
    ["function f(games) { games--; }", "reassigned"],
    ["const f = ({ rolls }) => { rolls = 1; };", "reassigned"],
    ["function f(result) { result.rolls++; }", "changed"],
    ["function f(result) { delete result!.a.b; }", "changed"],
    ["class A { f(list) { list.sort(); } }", "changed"],
    ["function f(list) { const same = list; same.push(1); }", "changed"],
  ],
});

rule("no-unused", {
  options: [{ required: ["main", "output", "Result", "Game.toggle"] }],
  right: [
    "interface Result {} function main() {} const output = (a, { b }) => {}; class X { toggle(i) {} } export { X as Game };",
    "export function f(_a, b, _c) { try { return b; } catch (error) {} }",
    "export const indices = list.map((value, index) => index);",
    "const [_count, set] = useState(); set(); for (const _ of list) {}",
    "const MOVES = ['a'] as const; export type Move = (typeof MOVES)[number];",
    "import React from 'react'; import { Box } from 'ink'; export const box = <Box />;",
    "export enum Move { Rock } export type F = (a: number) => void;",
  ],
  wrong: [
    ["function main() { const spare = 1; }", "variable"],
    ["function main() { let output = 0; output++; }", "variable"],
    ["const _spare = 1;", "variable"],
    ["import { readLine } from 'rollcall/kit';", "import"],
    ["function helper() {}", "declaration"],
    ["export function helper(a) {}", "parameter"],
    ["const [count, set] = useState(); set();", "element"],
  ],
});

rule("no-user-interface", {
  options: [{ viewFiles: ["view.tsx"] }],
  right: ["import { Hand } from 'rollcall/kit'; import './review.js'; new Hand(); throw new Error('no');"],
  wrong: [
    ["import { useState } from 'react';", "library"],
    ["export * from 'ink';", "library"],
    ["import { show } from './view.js';", "view"],
    ["import * as kit from 'rollcall/kit'; kit.showView(1);", "screen"],
    ["class Game { f() { console.log(1); } }", "inputOutput"],
    ["import { writeFileSync } from 'node:fs'; writeFileSync('a', '');", "inputOutput"],
  ],
});

rule("no-randomness", {
  right: [
    "import { Hand, DieView } from 'rollcall/kit'; function f(hand: Hand) { return Math.floor(1); }",
    "import { Hand } from 'rollcall/kit'; new Game(new Hand());\nnew Game(Math.random);",
  ],
  wrong: [
    "Math.random();",
    "const { random } = Math; random();",
    "import { randomInt } from 'node:crypto'; randomInt(6);",
    "crypto.getRandomValues(bytes);",
    "import { Die } from 'rollcall/kit'; new Die().roll();",
    "new Game(Math.random());",
  ].map((code) => [code, "random"]),
});

describe("no marks without the work", () => {
  const above = (comment) => `${comment}\nfunction rollDie(sides) {}`;
  const fillers = ["//", "/** */", "// ----", "// x", "// 1", "// aaa", "// TODO", "// This is a comment"];

  rule("header-comments", {
    right: [
      "// Rolls",
      "// Roll die",
      "// 掷",
      "// Würfelt",
      "// rollDie: 1 to 6, at random",
      "// ---\n// Rolls.\n// ---",
    ]
      .concat("/** @returns a face */", "// Returns { won, rolls }", "// TODO: make the die fair")
      .map(above)
      .concat("// Main function\nfunction main() {}", "// A die.\nclass Die {\n// Constructor\nconstructor() {} }"),
    wrong: [
      ...fillers,
      "// rollDie()",
      "/**\n * @param sides\n * @returns {number}\n */",
      "// console.log(sides);",
    ].map((comment) => [above(comment), "empty"]),
  });

  rule("variable-comments", {
    right: ["let wins = 0; // so far"],
    wrong: fillers.map((comment) => [`let wins = 0; ${comment}`, "missing"]),
  });

  rule("no-io-in-main", {
    right: [
      inMain("run(ask());", "function ask() { return eval(readLine()); }"),
      inMain("const step: Function = play; if (step instanceof Function) step();"),
      inMain("evaluate(); hand[index]; globalThis.setTimeout(play);", "function evaluate() {}"),
      inMain("ask().trim();", "function ask() { const line = readLine(); return line; }"),
    ],
    wrong: [
      ...[
        inMain("eval('console.log(1)');"),
        inMain("run('console.log(1)');", "const run = globalThis.eval;"),
        inMain("new Function('console.log(1)')();"),
        inMain("(() => {}).constructor('console.log(1)')();"),
        inMain("(globalThis as any)[name()].log(1);"),
        inMain("Reflect.get(globalThis, 'console').log(1);"),
      ].map((code) => [code, "hidden"]),
      [inMain("screen().log(1);", "function screen() { return console; }"), "inputOutput"],
    ],
  });

  rule("no-randomness", { right: [], wrong: [["const face = () => eval('Math.random()');", "hidden"]] });
  rule("no-user-interface", { right: [], wrong: [["const say = Function('console.log(1)');", "hidden"]] });

  rule("no-mutable-globals", {
    right: [
      inMain("console.clear(); globalThis.console.clear(); process.exitCode = 1; Reflect.set({}, 'a', Math.PI);"),
      inMain("const global = { wins: 0 }; global.wins++; resutl.wins++;"),
      inMain("play.call(null); eval(readLine()); eval('1 + 1');", "function play() {} play.label = 'Play';"),
    ],
    wrong: [
      ...[
        inMain("(globalThis as any).wins = 1;"),
        inMain("const shared = global; shared.results.push(1);"),
        inMain("Object.assign(globalThis, { wins: 1 });"),
        inMain("(Math as any).wins++;"),
        inMain("wins++;", "declare global { var wins: number }"),
      ].map((code) => [code, "global"]),
      [inMain("play.count++;", "function play() {} play.count = 0;"), "property"],
      [inMain("eval('wins++');", "let wins = 0;"), "hidden"],
    ],
  });
});
