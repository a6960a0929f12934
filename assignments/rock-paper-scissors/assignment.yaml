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

rules:
  moves: { severity: wrong, title: Each of the three moves can be typed }
  computer: { severity: wrong, title: The computer picks each move equally often }
  judge: { severity: wrong, title: judge knows who beats whom }
  game: { severity: central, title: A game is played and shown, covers: [play, move-shown, outcome-shown] }
  play: { severity: central, title: Each game is judged against a fresh pick }
  move-shown: { severity: wrong, title: The computer's move is shown }
  outcome-shown: { severity: wrong, title: The outcome is shown }
  match-end: { severity: wrong, title: The match ends at two wins or two losses }
  game-number: { severity: minor, title: A tie or bad input does not move the game number on }
  bad-input: { severity: fragile, title: Bad input does no harm, covers: [refusal, message, asking-again] }
  refusal: { severity: fragile, title: parseMove refuses what is not a move }
  message: { severity: minor, title: Bad input gets a message }
  asking-again: { severity: fragile, title: Bad input uses up no game }
  playable: { severity: unplayable, title: A match can be played to its end as it was handed in, ceiling: true }
