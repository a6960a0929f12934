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

rules:
  die: { severity: wrong, title: The die is fair }
  computer-turn: { severity: wrong, title: The computer rolls until it has 20 or a 1 }
  player-turn: { severity: wrong, title: The player rolls until they hold or get a 1 }
  rolls-shown: { severity: minor, title: Each roll is printed }
  game: { severity: central, title: A game is played to the goal, covers: [turns, scores, winner] }
  turns: { severity: wrong, title: The sides take turns until one has the goal }
  scores: { severity: wrong, title: The scores are printed }
  winner: { severity: wrong, title: The winner is named }
  playable: { severity: unplayable, title: The program can be played as it was handed in, ceiling: true }
