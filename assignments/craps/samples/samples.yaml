# Typical mistakes, each made in the reference. All are made up.
formatVersion: 1

mistakes:
  - name: die-rounds
    loses: [rollDie]
    score: [75, 87]
    hint: "Math.round gives the two ends"
    edits:
      - file: craps.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.round(Math.random() * (SIDES - 1)) + 1"
  - name: die-from-0-to-5
    loses: [rollDie]
    score: [75, 87]
    hint: "Your faces run from 0 to 5"
    edits:
      - file: craps.ts
        find: "SIDES) + 1"
        replace: "SIDES)"
  - name: die-never-a-6
    loses: [rollDie]
    score: [75, 87]
    hint: "it never gave 6"
    edits:
      - file: craps.ts
        find: "SIDES = 6"
        replace: "SIDES = 5"
  - name: die-with-fractions
    loses: [rollDie]
    score: [45, 65]
    hint: "A face is a whole number"
    edits:
      - file: craps.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.random() * SIDES + 1"
  - name: die-rolled-once
    loses: [rollDie]
    score: [45, 65]
    hint: "Math.random()"
    edits:
      - file: craps.ts
        find: "const SIDES = 6;"
        replace: "const ROLL = Math.floor(Math.random() * 6) + 1;"
      - file: craps.ts
        find: "return Math.floor(Math.random() * SIDES) + 1"
        replace: "return ROLL"
  - name: one-die-doubled
    loses: [playGame]
    score: [60, 75]
    hint: "Every roll is two dice"
    edits:
      - file: craps.ts
        find: "rollDie() + rollDie()"
        replace: "rollDie() * 2"
  - name: twelve-forgotten
    loses: [playGame]
    score: [75, 87]
    hint: "2, 3 or 12 loses at once"
    edits:
      - file: craps.ts
        find: " || sum === 12"
        replace: ""
  - name: eleven-wins-after-the-point
    loses: [playGame]
    score: [75, 87]
    hint: "11 wins only on the first roll"
    edits:
      - file: craps.ts
        find: "sum === point"
        replace: "sum === point || sum === 11"
  - name: craps-loses-after-the-point
    loses: [playGame]
    score: [75, 87]
    hint: "lose only on the first roll"
    edits:
      - file: craps.ts
        find: "if (sum === 7) {"
        replace: "if (sum === 7 || sum === 2 || sum === 3 || sum === 12) {"
  - name: if-for-while
    loses: [playGame]
    score: [60, 75]
    hint: "inside a loop"
    edits:
      - file: craps.ts
        find: "while (verdict ==="
        replace: "if (verdict ==="
  - name: first-roll-not-counted
    loses: [playGame]
    score: [75, 87]
    hint: "One roll is missing"
    edits:
      - file: craps.ts
        find: "let rolls = 1"
        replace: "let rolls = 0"
  - name: never-rolls-again
    loses: [playGame]
    score: [45, 65]
    hint: "stuck in a loop"
    edits:
      - file: craps.ts
        find: "judgeLaterRoll(rollDice(), firstSum)"
        replace: "judgeLaterRoll(firstSum + 20, firstSum)"
  - name: endless-recursion
    loses: [playGame]
    score: [45, 65]
    hint: "calls itself without end"
    edits:
      - file: craps.ts
        find: "return rollDie() + rollDie()"
        replace: "return rollDice() + rollDie()"
  - name: answer-left-as-text
    loses: [compiles, inputNumberOfGames]
    score: [85, 93]
    hint: "readLine gives text"
    edits:
      - file: craps.ts
        find: "Number(readLine(\"Enter the number of games to play -> \"))"
        replace: "readLine(\"Enter the number of games to play -> \")"
      - file: craps.ts
        find: "Number.isInteger(games) && games > 0"
        replace: "games > 0"
  - name: no-question
    loses: [inputNumberOfGames]
    score: [88, 94]
    hint: "Give readLine the question"
    edits:
      - file: craps.ts
        find: "readLine(\"Enter the number of games to play -> \")"
        replace: "readLine()"
  - name: win-and-lose-swapped
    loses: [outputGameResult]
    score: [60, 75]
    hint: "when result.won is true"
    edits:
      - file: craps.ts
        find: "\"win\" : \"lose\""
        replace: "\"lose\" : \"win\""
  - name: own-wording
    loses: [outputGameResult]
    score: [88, 94]
    hint: "word by word"
    edits:
      - file: craps.ts
        find: ", number of rolls "
        replace: " after rolls: "
  - name: percent-for-fraction
    loses: [outputGameStats]
    score: [75, 87]
    hint: "0.4, not 40"
    edits:
      - file: craps.ts
        find: "wins / games"
        replace: "(100 * wins) / games"
  - name: one-decimal
    loses: [outputGameStats]
    score: [88, 94]
    hint: "at least two decimals"
    edits:
      - file: craps.ts
        find: "toFixed(4)"
        replace: "toFixed(1)"
  - name: games-from-zero
    loses: [main]
    score: [75, 87]
    hint: "game 1, not game 0"
    edits:
      - file: craps.ts
        find: "gameNumber = 1; gameNumber <= games"
        replace: "gameNumber = 0; gameNumber < games"
  - name: one-game-short
    loses: [main]
    score: [75, 87]
    hint: "off by one"
    edits:
      - file: craps.ts
        find: "gameNumber <= games"
        replace: "gameNumber < games"
  - name: played-twice
    loses: [main]
    score: [75, 87]
    hint: "plays a new game"
    edits:
      - file: craps.ts
        find: "if (result.won) {"
        replace: "if (playGame().won) {"
  - name: totals-swapped
    loses: [main]
    score: [75, 87]
    hint: "wrong way round"
    edits:
      - file: craps.ts
        find: "  outputGameStats(games, wins);"
        replace: "  outputGameStats(wins, games);"
  - name: main-prints
    loses: [no-io-in-main]
    score: [85, 93]
    edits:
      - file: craps.ts
        find: "  let wins = 0;"
        replace: "  let wins = 0;\n  console.log(\"Here we go!\");"
  - name: type-error
    loses: [compiles]
    score: [85, 93]
    edits:
      - file: craps.ts
        find: "let wins = 0"
        replace: "let wins: string = 0"
  - name: unused-variable
    loses: [compiles]
    score: [93, 97]
    edits:
      - file: craps.ts
        find: "  let wins = 0;"
        replace: "  let wins = 0;\n  const losses = 0;"
  - name: bracket-missing
    loses: [compiles, outputGameStats]
    score: [65, 75]
    hint: "syntax error"
    edits:
      - file: craps.ts
        find: "fractionWon.toFixed(4)}`);"
        replace: "fractionWon.toFixed(4)}`;"
  - name: misspelt-function
    loses: [outputGameStats]
    score: [75, 87]
    hint: "The name must be exactly outputGameStats"
    edits:
      - file: craps.ts
        find: "function outputGameStats"
        replace: "function outputGameStat"
      - file: craps.ts
        find: "  outputGameStats(games, wins);"
        replace: "  outputGameStat(games, wins);"
  - name: no-header-comment
    loses: [style]
    score: [93, 97]
    edits:
      - file: craps.ts
        find: "/** Plays one game to its end. */\n"
        replace: ""
  - name: wins-in-a-global
    loses: [style]
    score: [93, 97]
    edits:
      - file: craps.ts
        find: "  let wins = 0;"
        replace: "  wins = 0;"
      - file: craps.ts
        find: "const SIDES = 6;"
        replace: "const SIDES = 6;\nlet wins = 0;"
  - name: die-always-3
    loses: [rollDie]
    score: [45, 65]
    hint: "Every roll was the same"
    edits:
      - file: craps.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "SIDES / 2"
  - name: rolls-once-and-always-wins
    loses: [playGame]
    score: [45, 60]
    edits:
      - file: craps.ts
        find: "let verdict = judgeFirstRoll(firstSum);"
        replace: "let verdict: Verdict = firstSum > 0 ? \"win\" : \"roll again\";"
  - name: seven-or-eleven-in-short
    loses: [playGame]
    score: [60, 75]
    edits:
      - file: craps.ts
        find: "sum === 7 || sum === 11"
        replace: "sum === 7 || 11"
  - name: knows-the-public-games-by-heart
    loses: [playGame]
    score: [45, 60]
    edits:
      - file: craps.ts
        find: "if (sum === point) {"
        replace: "if (sum === point && (point === 6 || point === 8)) {"
  - name: dice-of-its-own
    loses: [playGame]
    score: [85, 93]
    hint: "Call rollDie() for each die"
    edits:
      - file: craps.ts
        find: "rollDie() + rollDie()"
        replace: "Math.ceil(Math.random() * SIDES) + Math.ceil(Math.random() * SIDES)"
  - name: gives-up-after-20-rolls
    loses: [playGame]
    score: [88, 94]
    edits:
      - file: craps.ts
        find: "while (verdict === \"roll again\")"
        replace: "while (verdict === \"roll again\" && rolls < 20)"
  - name: prints-both-game-lines
    loses: [outputGameResult]
    score: [45, 60]
    hint: "only the line that is true"
    edits:
      - file: craps.ts
        find: "const outcome = result.won ? \"win\" : \"lose\";"
        replace: "for (const outcome of [\"win\", \"lose\"])"
  - name: prints-every-total
    loses: [outputGameStats]
    score: [45, 60]
    hint: "print each once"
    edits:
      - file: craps.ts
        find: "  const losses = games - wins;\n"
        replace: ""
      - file: craps.ts
        find: "  console.log(`Out of ${games} games, won ${wins} and lost ${losses}`);"
        replace: "  for (let won = 0; won <= games; won++) console.log(`Out of ${games} games, won ${won} and lost ${games - won}`);"
  - name: browser-prompt
    loses: [compiles, inputNumberOfGames]
    score: [45, 65]
    hint: "belongs to web browsers"
    edits:
      - file: craps.ts
        find: "import { readLine } from \"rollcall/kit\";\n"
        replace: ""
      - file: craps.ts
        find: "Number(readLine("
        replace: "Number(prompt("
  - name: stubs
    loses: [playGame, inputNumberOfGames, outputGameResult, outputGameStats, main]
    score: [0, 19]
  - name: knows-the-public-totals-by-heart
    loses: [outputGameStats]
    score: [45, 60]
    hint: "from games and wins"
    edits:
      - file: craps.ts
        find: "const losses = games - wins;"
        replace: "const losses = games > wins ? 2 : 0;"
      - file: craps.ts
        find: "const fractionWon = wins / games;"
        replace: "const fractionWon = 1 / 3;"
      - file: craps.ts
        find: "Out of ${games} games, won ${wins} and"
        replace: "Out of 3 games, won 1 and"

harmlessMutants:
  - in: inputNumberOfGames
    why: Asking again after bad input is the reference's own extra.
  - in: outputGameStats
    change: toFixed
    why: Three or five decimals are as right as four.
