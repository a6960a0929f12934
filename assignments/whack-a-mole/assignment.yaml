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
