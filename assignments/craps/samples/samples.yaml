# Typical mistakes, each made in the reference. All are made up.
formatVersion: 1

mistakes:
  - name: die-rounds
    loses: [rollDie]
    hint: "Math.round gives the two ends"
    edits:
      - file: craps.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.round(Math.random() * (SIDES - 1)) + 1"
  - name: die-from-0-to-5
    loses: [rollDie]
    hint: "Your faces run from 0 to 5"
    edits:
      - file: craps.ts
        find: "SIDES) + 1"
        replace: "SIDES)"
  - name: die-never-a-6
    loses: [rollDie]
    hint: "it never gave 6"
    edits:
      - file: craps.ts
        find: "SIDES = 6"
        replace: "SIDES = 5"
  - name: die-with-fractions
    loses: [rollDie]
    hint: "A face is a whole number"
    edits:
      - file: craps.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.random() * SIDES + 1"
  - name: die-rolled-once
    loses: [rollDie]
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
    hint: "Every roll is two dice"
    edits:
      - file: craps.ts
        find: "rollDie() + rollDie()"
        replace: "rollDie() * 2"
  - name: twelve-forgotten
    loses: [playGame]
    hint: "2, 3 or 12 loses at once"
    edits:
      - file: craps.ts
        find: " || sum === 12"
        replace: ""
  - name: eleven-wins-after-the-point
    loses: [playGame]
    hint: "11 wins only on the first roll"
    edits:
      - file: craps.ts
        find: "sum === point"
        replace: "sum === point || sum === 11"
  - name: craps-loses-after-the-point
    loses: [playGame]
    hint: "lose only on the first roll"
    edits:
      - file: craps.ts
        find: "if (sum === 7) {"
        replace: "if (sum === 7 || sum === 2 || sum === 3 || sum === 12) {"
  - name: if-for-while
    loses: [playGame]
    hint: "inside a loop"
    edits:
      - file: craps.ts
        find: "while (verdict ==="
        replace: "if (verdict ==="
  - name: first-roll-not-counted
    loses: [playGame]
    hint: "One roll is missing"
    edits:
      - file: craps.ts
        find: "let rolls = 1"
        replace: "let rolls = 0"
  - name: never-rolls-again
    loses: [playGame]
    hint: "stuck in a loop"
    edits:
      - file: craps.ts
        find: "judgeLaterRoll(rollDice(), firstSum)"
        replace: "judgeLaterRoll(firstSum + 20, firstSum)"
  - name: endless-recursion
    loses: [playGame]
    hint: "calls itself without end"
    edits:
      - file: craps.ts
        find: "return rollDie() + rollDie()"
        replace: "return rollDice() + rollDie()"
  - name: answer-left-as-text
    loses: [compiles, inputNumberOfGames]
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
    hint: "Give readLine the question"
    edits:
      - file: craps.ts
        find: "readLine(\"Enter the number of games to play -> \")"
        replace: "readLine()"
  - name: win-and-lose-swapped
    loses: [outputGameResult]
    hint: "when result.won is true"
    edits:
      - file: craps.ts
        find: "\"win\" : \"lose\""
        replace: "\"lose\" : \"win\""
  - name: own-wording
    loses: [outputGameResult]
    hint: "word by word"
    edits:
      - file: craps.ts
        find: ", number of rolls "
        replace: " after rolls: "
  - name: percent-for-fraction
    loses: [outputGameStats]
    hint: "0.4, not 40"
    edits:
      - file: craps.ts
        find: "wins / games"
        replace: "(100 * wins) / games"
  - name: one-decimal
    loses: [outputGameStats]
    hint: "at least two decimals"
    edits:
      - file: craps.ts
        find: "toFixed(4)"
        replace: "toFixed(1)"
  - name: games-from-zero
    loses: [main]
    hint: "game 1, not game 0"
    edits:
      - file: craps.ts
        find: "gameNumber = 1; gameNumber <= games"
        replace: "gameNumber = 0; gameNumber < games"
  - name: one-game-short
    loses: [main]
    hint: "off by one"
    edits:
      - file: craps.ts
        find: "gameNumber <= games"
        replace: "gameNumber < games"
  - name: played-twice
    loses: [main]
    hint: "plays a new game"
    edits:
      - file: craps.ts
        find: "if (result.won) {"
        replace: "if (playGame().won) {"
  - name: totals-swapped
    loses: [main]
    hint: "wrong way round"
    edits:
      - file: craps.ts
        find: "  outputGameStats(games, wins);"
        replace: "  outputGameStats(wins, games);"
  - name: main-prints
    loses: [no-io-in-main]
    edits:
      - file: craps.ts
        find: "  let wins = 0;"
        replace: "  let wins = 0;\n  console.log(\"Here we go!\");"
  - name: type-error
    loses: [compiles]
    edits:
      - file: craps.ts
        find: "let wins = 0"
        replace: "let wins: string = 0"
  - name: unused-variable
    loses: [compiles]
    edits:
      - file: craps.ts
        find: "  let wins = 0;"
        replace: "  let wins = 0;\n  const losses = 0;"
  - name: bracket-missing
    loses: [compiles, outputGameStats]
    hint: "syntax error"
    edits:
      - file: craps.ts
        find: "fractionWon.toFixed(4)}`);"
        replace: "fractionWon.toFixed(4)}`;"
  - name: misspelt-function
    loses: [outputGameStats]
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
    edits:
      - file: craps.ts
        find: "/** Plays one game to its end. */\n"
        replace: ""
  - name: wins-in-a-global
    loses: [style]
    edits:
      - file: craps.ts
        find: "  let wins = 0;"
        replace: "  wins = 0;"
      - file: craps.ts
        find: "const SIDES = 6;"
        replace: "const SIDES = 6;\nlet wins = 0;"

harmlessMutants:
  - in: inputNumberOfGames
    why: Asking again after bad input is the reference's own extra.
  - in: outputGameStats
    change: toFixed
    why: Three or five decimals are as right as four.
