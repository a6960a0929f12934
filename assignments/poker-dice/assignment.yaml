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

rules:
  throwing: { severity: central, title: A round is played and paid for as the rules say, covers: [round, points] }
  round:
    severity: wrong
    title: A round follows the rules
    covers: [throws, selection, rolling, scoring, between-rounds, last-points]
  throws: { severity: wrong, title: "A round has up to three throws, each of at least one die" }
  selection: { severity: wrong, title: "toggle selects a die, and a throw unselects them all" }
  rolling: { severity: wrong, title: "A throw rolls the selected dice, and no others" }
  scoring: { severity: wrong, title: "scoreHand ends a round, after any throw" }
  between-rounds: { severity: minor, title: "Between rounds there are five faces, all of them selected" }
  last-points: { severity: fragile, title: A round needs 10 points to start and none to finish }
  points: { severity: wrong, title: "A game starts with 100 points, and a round costs 10" }
  fair-dice: { severity: wrong, title: The dice are fair }
  payouts: { severity: wrong, title: Each hand pays what the table says }
  game-over: { severity: minor, title: "The game is over between rounds, with fewer than 10 points" }
  own-state: { severity: minor, title: Each game keeps its own points and dice }
  screen:
    severity: central
    title: The view shows the game and passes on each press
    covers: [throw-button, score-button, toggling, dice-shown, score-shown, selection-shown, redraw, given-game]
  throw-button: { severity: central, title: The Throw button throws the dice }
  score-button: { severity: wrong, title: The Score button scores the hand }
  toggling: { severity: wrong, title: Each die can be toggled }
  dice-shown: { severity: wrong, title: The screen shows the five dice }
  score-shown: { severity: wrong, title: The screen shows the score }
  selection-shown: { severity: wrong, title: The screen shows which dice are selected }
  redraw: { severity: wrong, title: The screen is up to date after each press }
  given-game: { severity: wrong, title: The view shows the game that it is given }
  main: { severity: design, title: main shows the view of a new game }
  asks-the-model: { severity: design, title: The view asks the model for what it shows }
  playable: { severity: unplayable, title: The game can be played as it was handed in, ceiling: true }
