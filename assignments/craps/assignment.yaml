formatVersion: 1
title: Craps
summary: "Functions and modular design: estimate the chance of winning a dice game"
order: 1
kind: console

files:
  - name: craps.ts
    declares: [GameResult, rollDie, playGame, inputNumberOfGames, outputGameResult, outputGameStats, main]

criteria:
  - id: compiles
    title: No error and no warning
    points: 10
    compiles: true
  - id: rollDie
    title: 1 to 6, each equally likely
    points: 5
  - id: playGame
    title: Every rule, and the count of rolls
    points: 35
  - id: inputNumberOfGames
    title: Prompts, and returns a number
    points: 5
  - id: outputGameResult
    title: The line for one game
    points: 5
  - id: outputGameStats
    title: The two closing lines
    points: 10
  - id: main
    title: The whole program
    points: 10
  - id: no-io-in-main
    title: main only directs the other functions
    points: 10
    lint: [no-io-in-main, main-is-flow]
    allOrNothing: true
  - id: style
    title: Comments, names and parameters
    points: 10
    lint: [header-comments, names, no-mutable-globals, no-changed-parameters]

rules:
  die: { severity: wrong, title: "rollDie gives 1 to 6, each equally likely" }
  game: { severity: central, title: A game follows the rules, covers: [first-roll, point, roll-count, uses-die] }
  first-roll: { severity: wrong, title: "The first roll wins on 7 or 11, and loses on 2, 3 or 12" }
  point: { severity: wrong, title: "After the first roll, only the point and 7 end the game" }
  roll-count: { severity: wrong, title: Every roll is counted once }
  uses-die: { severity: design, title: playGame rolls with rollDie }
  input: { severity: wrong, title: The number of games is asked for and read }
  game-line: { severity: wrong, title: Each game's line is the spec's }
  closing-lines: { severity: wrong, title: The closing lines are the spec's, covers: [totals, fraction] }
  totals: { severity: wrong, title: The totals are printed }
  fraction: { severity: wrong, title: The fraction won is printed }
  main: { severity: wrong, title: "main plays and reports each game, and then the totals" }
  playable: { severity: unplayable, title: The program runs as it was handed in, ceiling: true }
