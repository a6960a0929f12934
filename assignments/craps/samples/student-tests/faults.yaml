# What students' own tests are run against, in a course that sets studentTests.
formatVersion: 1

variants:
  - name: two decimals, and no second question
    edits:
      - { find: "toFixed(4)", replace: "toFixed(2)" }
      - { find: "Number.isInteger(games) && games > 0", replace: 'typeof games === "number"' }
  - name: every decimal
    edits:
      - { find: "fractionWon.toFixed(4)", replace: "fractionWon" }
  - { name: three decimals, edits: [{ find: "toFixed(4)", replace: "toFixed(3)" }] }
  - { name: five decimals, edits: [{ find: "toFixed(4)", replace: "toFixed(5)" }] }
  - { name: six decimals, edits: [{ find: "toFixed(4)", replace: "toFixed(6)" }] }
  - { name: rounded to two decimals, edits: [{ find: "fractionWon.toFixed(4)", replace: "Number(fractionWon.toFixed(2))" }] }
  - { name: rounded to four decimals, edits: [{ find: "fractionWon.toFixed(4)", replace: "Number(fractionWon.toFixed(4))" }] }
  - name: a full stop after each line
    edits:
      - { find: "${result.rolls}`", replace: "${result.rolls}.`" }
      - { find: "${losses}`", replace: "${losses}.`" }
      - { find: "toFixed(4)}`", replace: "toFixed(4)}.`" }

rules:
  - title: rollDie gives every whole number from 1 to 6, and no other
    faults:
      - { name: rollDie never gives a 6, find: "Math.floor(Math.random() * SIDES) + 1", replace: "Math.min(5, Math.floor(Math.random() * SIDES) + 1)" }
      - { name: rollDie gives 0 in place of 1, find: "Math.floor(Math.random() * SIDES) + 1", replace: "[0, 2, 3, 4, 5, 6][Math.floor(Math.random() * SIDES)]" }
  - title: The first roll wins on 7 or 11, and loses on 2, 3 or 12
    faults:
      - { name: a first 11 loses, find: "  if (sum === 7 || sum === 11) {", replace: "  if (sum === 11) return \"lose\";\n  if (sum === 7) {" }
      - { name: a first 2 wins, find: "sum === 7 || sum === 11", replace: "sum === 7 || sum === 11 || sum === 2" }
      - { name: a first 3 wins, find: "sum === 7 || sum === 11", replace: "sum === 7 || sum === 11 || sum === 3" }
      - { name: a first 12 wins, find: "sum === 7 || sum === 11", replace: "sum === 7 || sum === 11 || sum === 12" }
  - title: After the first roll, the point wins and a 7 loses
    faults:
      - { name: the point loses, find: "if (sum === point) {\n    return \"win\";", replace: "if (sum === point) {\n    return \"lose\";" }
      - { name: a later 7 wins, find: "sum === point", replace: "sum === point || sum === 7" }
  - title: After the first roll, no other sum ends the game
    faults:
      - { name: a later 11 wins, find: "sum === point", replace: "sum === point || sum === 11" }
      - { name: "a later 2, 3 or 12 loses", find: "if (sum === 7) {", replace: "if ([2, 3, 7, 12].includes(sum)) {" }
      - { name: a game never has a third roll, find: "while (verdict ===", replace: "if (verdict ===" }
  - title: Every roll is counted once
    faults:
      - { name: later rolls are not counted, find: "rolls++;", replace: "" }
      - { name: the last roll of a longer game is not counted, find: "rolls++;", replace: "if (verdict === \"roll again\") rolls++;" }
  - title: inputNumberOfGames returns what was typed, as a number
    faults:
      - { name: it returns text, find: "return games;", replace: "return String(games);" }
  - title: Each game's line has its number, its outcome and its rolls
    faults:
      - { name: every game is called a win, find: '"win" : "lose"', replace: '"win" : "win"' }
      - { name: every game is called a loss, find: '"win" : "lose"', replace: '"lose" : "lose"' }
      - { name: the line has one roll too many, find: "${result.rolls}", replace: "${result.rolls + 1}" }
  - title: The closing lines have the totals and the fraction won
    faults:
      - { name: the losses are miscounted, find: "games - wins", replace: "games - wins + 1" }
      - { name: the fraction is a percentage, find: "wins / games", replace: "(100 * wins) / games" }
  - title: main plays and reports each game, and then the totals
    faults:
      - { name: main plays one game too few, find: "gameNumber <= games", replace: "gameNumber < games" }
      - { name: main prints no totals, find: "  outputGameStats(games, wins);\n", replace: "" }
