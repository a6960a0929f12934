# What students' own tests are run against, in a course that sets studentTests. The drawing needs no test.
formatVersion: 1

variants:
  - name: a mole that is hit vanishes
    edits:
      - { find: "  square.ticksLeft = DAZED_TICKS;", replace: "  square.hasMole = false;" }
  - name: a mole is worth 1 point
    edits:
      - { find: "POINTS_PER_MOLE = 10", replace: "POINTS_PER_MOLE = 1" }
  - name: a mole is worth 1 point, and vanishes
    edits:
      - { find: "POINTS_PER_MOLE = 10", replace: "POINTS_PER_MOLE = 1" }
      - { find: "  square.ticksLeft = DAZED_TICKS;", replace: "  square.hasMole = false;" }
  - name: a mole is worth 100 points
    edits:
      - { find: "POINTS_PER_MOLE = 10", replace: "POINTS_PER_MOLE = 100" }
  - name: five lives
    edits:
      - { find: "STARTING_LIVES = 3", replace: "STARTING_LIVES = 5" }

rules:
  - title: A new game is being played, with no score and with squares of its own
    faults:
      - { name: the score starts at 5, find: "score: 0", replace: "score: 5" }
      - { name: the squares of a row are one object, find: "= emptySquare();", replace: "= board[row][0] ?? emptySquare();" }
  - title: Moles come up, of both kinds, and go down again
    faults:
      - { name: no mole ever comes up, find: "Math.random() < MOLE_CHANCE", replace: "Math.random() < -MOLE_CHANCE" }
      - { name: a mole never goes down, find: "        square.hasMole = square.ticksLeft > 0;\n", replace: "" }
      - { name: every mole is bad, find: "Math.random() < GOOD_CHANCE", replace: "Math.random() < -GOOD_CHANCE" }
  - title: A click on any cell of a square hits the mole in that square
    faults:
      - { name: a click hits the square with its row and column swapped, find: "whack(game, game.board[row][column]);", replace: "whack(game, game.board[column][row]);" }
      - { name: the last column of a square's cells misses, find: "x < rect.x + rect.width", replace: "x < rect.x + rect.width - 1" }
  - title: A bad mole costs no life
    faults:
      - { name: a bad mole costs a life, find: "    game.score += POINTS_PER_MOLE;", replace: "    game.score += POINTS_PER_MOLE;\n    game.lives--;" }
  - title: A good mole costs one life, and does not raise the score
    faults:
      - { name: a good mole costs no life, find: "game.lives--;", replace: "" }
      - { name: a good mole raises the score, find: "game.lives--;", replace: "game.lives--;\n    game.score += POINTS_PER_MOLE;" }
  - title: A mole counts once, and an empty square not at all
    faults:
      - { name: a mole can be hit again and again, find: "  if (square.isGood) {", replace: "  square.hasMole = true;\n  square.whacked = false;\n  if (square.isGood) {" }
      - { name: an empty square raises the score, find: '"playing" || !square.hasMole', replace: '"playing"' }
  - title: The game ends with its last life, and then no mole can be hit
    faults:
      - { name: the game goes on with no life left, find: "game.lives === 0", replace: "game.lives < 0" }
      - { name: moles can be hit after the end, find: 'game.state !== "playing" || !square', replace: "!square" }
  - title: New game resets the Game that it was given, and Quit quits
    faults:
      - { name: New game keeps the score, find: "  game.score = fresh.score;\n", replace: "" }
      - { name: New game keeps the lives, find: "  game.lives = fresh.lives;\n", replace: "" }
      - { name: New game leaves a game that is over as it is, find: "  game.state = fresh.state;\n", replace: "" }
      - { name: Quit only ends the game, find: 'game.state = "quit";', replace: 'game.state = "over";' }
  - title: A click outside the board and the buttons changes nothing
    faults:
      - name: a stray click changes the score
        find: "    game.state = \"quit\";\n  }"
        replace: "    game.state = \"quit\";\n  } else if (!game.board.some((squares, row) => squares.some((_, column) => contains(squareBounds(game, row, column), x, y)))) {\n    game.score++;\n  }"
