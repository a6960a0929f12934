formatVersion: 1
title: Whack-a-mole
summary: "Records, 2-D arrays and events: read a program's call graph, then make it a game"
order: 4
kind: canvas

parts:
  - { id: A, title: The call graph of the starter }
  - { id: B, title: The game }

files:
  - name: whack-a-mole.ts
    part: B
    declares: [Square, Game, newGame, tick, handleClick, drawGame, squareBounds, buttonBounds, main]
  - name: call-graph.txt
    part: A

criteria:
  - id: call-graph
    title: Every box and every arrow, and no other
    points: 15
    part: A
  - id: compiles
    title: No error and no warning
    points: 5
    part: B
    compiles: true
  - id: board
    title: A new game, and where its squares and buttons are
    points: 10
    part: B
  - id: moles
    title: Moles come and go, and are drawn
    points: 20
    part: B
  - id: whacking
    title: Points, lives and the end of the game
    points: 20
    part: B
  - id: status-bar
    title: The score and the lives are on the screen
    points: 10
    part: B
  - id: buttons
    title: New game and Quit
    points: 10
    part: B
  - id: stray-clicks
    title: A click on nothing changes nothing
    points: 5
    part: B
  - id: style
    title: Comments, names and no global state
    points: 5
    part: B
    lint: [header-comments, names, no-mutable-globals]
  - id: wow
    title: Extras that make the game your own
    points: 2
    part: B
    extraCredit: true
    manual: true

rules:
  start: { severity: wrong, title: "A game starts with an empty board, no score and some lives" }
  own-squares: { severity: central, title: Each square is an object of its own }
  places: { severity: fragile, title: Squares and buttons have their own places on the screen }

  tick: { severity: unplayable, title: tick moves the moles, covers: [arrivals, spread, stays, kinds] }
  arrivals: { severity: wrong, title: "Moles come soon, and keep coming" }
  spread: { severity: wrong, title: Moles come up all over the board }
  stays: { severity: wrong, title: "Moles go down again, some sooner than others" }
  kinds: { severity: wrong, title: Some moles are good and some are bad }

  drawing: { severity: unplayable, title: drawGame shows the game, covers: [moles-drawn, kinds-drawn, status-bar] }
  moles-drawn: { severity: central, title: Each mole is drawn in its square while it is up }
  kinds-drawn: { severity: wrong, title: A player can tell good moles from bad ones }
  status-bar: { severity: central, title: The score and the lives are shown, covers: [score-shown, lives-shown] }
  score-shown: { severity: wrong, title: The score is shown }
  lives-shown: { severity: wrong, title: The lives are shown }

  clicks: { severity: unplayable, title: handleClick answers clicks, covers: [whacking, buttons] }
  whacking:
    severity: central
    title: Whacking follows the rules
    covers: [reach, bad-moles, good-moles, no-mole, game-over]
  reach: { severity: wrong, title: "A square answers on its own cells, and no others", covers: [aim, stray-clicks] }
  aim: { severity: wrong, title: A click hits the square that it is on }
  stray-clicks: { severity: fragile, title: A click on nothing changes nothing }
  bad-moles: { severity: wrong, title: Every bad mole raises the score }
  good-moles: { severity: wrong, title: A good mole costs one life }
  no-mole: { severity: wrong, title: "A mole counts once, and an empty square not at all" }
  game-over: { severity: wrong, title: The game ends with its last life }
  buttons: { severity: central, title: The buttons work, covers: [new-game, quit, buttons-at-the-end, buttons-drawn] }
  new-game: { severity: wrong, title: New game resets the game }
  quit: { severity: wrong, title: Quit ends the program }
  buttons-at-the-end: { severity: wrong, title: The buttons work when the game is over }
  buttons-drawn: { severity: wrong, title: "The buttons are drawn, and answer, in their places" }

  main: { severity: unplayable, title: "main passes on the ticks and the clicks, and draws the game" }
  playable: { severity: unplayable, title: The game can be played as it was handed in, ceiling: true }
