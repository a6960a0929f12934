# yaml-language-server: $schema=../../schemas/assignment.schema.json
formatVersion: 1
title: Pig
summary: "Loops and decisions: a dice game of pushing your luck"

files:
  - name: pig.ts
    declares: [rollDie, computerTurn, playerTurn, main]

criteria:
  - { id: compiles, title: No error and no warning, points: 2, compiles: true }
  - { id: rollDie, title: A fair die, points: 2 }
  - { id: computerTurn, title: The computer holds at 20, points: 4 }
  - { id: playerTurn, title: The player rolls or holds, points: 5 }
  - { id: main, title: A game to the goal, points: 5 }
  - { id: style, title: Comments and names, points: 2, lint: [header-comments, names, no-mutable-globals] }
