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
