formatVersion: 1
title: Yahtzee
summary: "Classes that work together: throw five dice and draw them"
order: 3
kind: canvas

files:
  - name: yahtzee.ts
    declares:
      - Dice
      - Dice.roll
      - Dice.getValue
      - Dice.draw
      - Turn
      - Turn.getValues
      - Turn.draw
      - Turn.isYahtzee|isYathzee
      - Turn.determineCombination?
      - Yahtzee
      - Yahtzee.nextRound
      - Yahtzee.getTurn
      - Yahtzee.draw
      - main

criteria:
  - id: compiles
    title: No error and no warning
    points: 10
    compiles: true
  - id: dice
    title: A Dice rolls fairly and remembers its face
    points: 20
  - id: turn
    title: A Turn rolls five Dice
    points: 15
  - id: isYahtzee
    title: True for five of a kind, and for no other throw
    points: 20
  - id: game
    title: nextRound, getTurn and main
    points: 10
  - id: drawing
    title: The three draw methods, and the caption
    points: 15
  - id: style
    title: Comments and names
    points: 10
    lint: [header-comments, names, no-mutable-globals]
  - id: combinations
    title: determineCombination names each combination
    points: 10
    extraCredit: true

rules:
  roll: { severity: wrong, title: "roll gives 1 to 6, each as often as the others" }
  face: { severity: central, title: A Dice keeps the face that it rolled }
  five-dice: { severity: wrong, title: "A Turn rolls five Dice, and getValues returns their faces" }
  five-alike: { severity: wrong, title: "isYahtzee is true for five of a kind, and only then" }
  rounds: { severity: design, title: "nextRound makes a new Turn, and getTurn returns it" }
  main: { severity: wrong, title: "main shows the game, and a click or a key starts the next round" }
  picture: { severity: wrong, title: A Dice draws its face where it is told to }
  layout: { severity: wrong, title: A Turn lays out its five Dice }
  screen: { severity: wrong, title: Yahtzee.draw shows the round, covers: [this-round, caption] }
  this-round: { severity: wrong, title: Yahtzee.draw draws the Turn of this round }
  caption: { severity: wrong, title: The caption says what the Turn holds }
  playable: { severity: unplayable, title: The game can be played as it was handed in, ceiling: true }
