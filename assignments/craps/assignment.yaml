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
