formatVersion: 1
title: Rock-paper-scissors
summary: "Loops and bad input: play best two out of three against the computer"
order: 2
kind: console

files:
  - name: rock-paper-scissors.ts
    declares: [Move, Outcome, parseMove, randomMove, judge, RockPaperScissors, RockPaperScissors.play, main]

criteria:
  - id: standards
    title: No error or warning; comments and names
    points: 1
    compiles: true
    lint: [header-comments, names, no-mutable-globals]
  - id: plays
    title: A fair computer, right outcomes, and every path through a match
    points: 2
  - id: bad-input
    title: Bad input gets a message and a new prompt
    points: 1
