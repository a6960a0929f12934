formatVersion: 1
title: Poker dice
summary: "Model and view: a game whose rules know nothing of its screen"
order: 5
kind: view

files:
  - name: model.ts
    declares:
      - PokerDiceGame
      - PokerDiceGame.getScore
      - PokerDiceGame.getDice
      - PokerDiceGame.getThrowsTaken
      - PokerDiceGame.isSelected
      - PokerDiceGame.toggle
      - PokerDiceGame.canThrow
      - PokerDiceGame.throwDice
      - PokerDiceGame.scoreHand
      - PokerDiceGame.isOver
  - name: view.tsx
    declares: [PokerDiceView, main]

criteria:
  - id: compiles
    title: No error and no warning
    points: 10
    compiles: true
  - id: model
    title: The rules of the game
    points: 40
  - id: view
    title: The dice, the score and the buttons
    points: 25
  - id: separation
    title: The model and the view keep to their own jobs
    points: 15
    lint:
      - { check: no-user-interface, files: [model.ts] }
      - { check: no-randomness, files: [view.tsx] }
  - id: style
    title: Comments, names and no changing globals
    points: 10
    lint: [header-comments, names, no-mutable-globals]
