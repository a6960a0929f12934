formatVersion: 1

mistakes:
  - name: arrows-the-wrong-way
    loses: [call-graph]
    score: [96, 99.9]
    hint: "goes from the function that calls"
    edits:
      - file: call-graph.txt
        find: "drawBoard -> drawSquare"
        replace: "drawSquare -> drawBoard"
  - name: graph-forgets-the-callbacks
    loses: [call-graph]
    score: [96, 99.9]
    hint: "12 right, 4 missing, 0 extra"
    edits:
      - file: call-graph.txt
        find: "main -> drawGame\nmain -> tick\nmain -> handleClick\nmain -> stopGame\n"
        replace: ""
  - name: graph-has-a-type
    loses: [call-graph]
    score: [96, 99.9]
    hint: "Only functions are boxes"
    edits:
      - file: call-graph.txt
        find: "newGame -> emptySquare"
        replace: "newGame -> emptySquare, Square"
  - name: graph-has-an-indirect-call
    loses: [call-graph]
    score: [96, 99.9]
    hint: "16 right, 0 missing, 1 extra"
    edits:
      - file: call-graph.txt
        find: "drawBoard -> drawSquare"
        replace: "drawBoard -> drawSquare, drawBox"
  - name: one-square-fills-a-row
    loses: [board]
    score: [60, 75]
    hint: "same object"
    edits:
      - file: whack-a-mole.ts
        find: "= emptySquare();"
        replace: "= board[row][0] ?? emptySquare();"
  - name: squares-overlap
    loses: [board]
    score: [77, 85]
    hint: "overlap"
    edits:
      - file: whack-a-mole.ts
        find: "column * SQUARE_WIDTH,"
        replace: "column * (SQUARE_WIDTH - 1),"
  - name: stale-square-bounds-and-own-arithmetic
    loses: [board]
    score: [85, 93]
    hint: "overlap"
    edits:
      - file: whack-a-mole.ts
        find: "export function squareBounds(game: Game, row: number, column: number): Rect {"
        replace: |-
          export function squareBounds(game: Game, row: number, column: number): Rect {
            return placeOf(game, row, 0);
          }

          /** Where a square really is. */
          function placeOf(game: Game, row: number, column: number): Rect {
      - file: whack-a-mole.ts
        find: "[column], squareBounds("
        replace: "[column], placeOf("
      - file: whack-a-mole.ts
        find: "if (contains(squareBounds(game, row, column), x, y)) {"
        replace: "if (row === Math.floor((y - 2) / 5) && column === Math.floor((x - 2) / 12)) {"
  - name: stale-button-bounds-and-own-arithmetic
    loses: [board]
    score: [85, 93]
    hint: "at most 80"
    edits:
      - file: whack-a-mole.ts
        find: "export function buttonBounds(game: Game, button: \"new\" | \"quit\"): Rect {"
        replace: "export function buttonBounds(game: Game, button: \"new\" | \"quit\"): Rect {\n  return { ...placeOf(button), x: 76 };\n}\n\n/** Where a button really is. */\nfunction placeOf(button: \"new\" | \"quit\"): Rect {"
      - file: whack-a-mole.ts
        find: "buttonBounds(game, \"new\")"
        replace: "placeOf(\"new\")"
      - file: whack-a-mole.ts
        find: "buttonBounds(game, \"quit\")"
        replace: "placeOf(\"quit\")"
      - file: whack-a-mole.ts
        find: "buttonBounds(game, button)"
        replace: "placeOf(button)"
  - name: buttons-off-the-screen
    loses: [board]
    score: [77, 85]
    hint: "at most 24"
    edits:
      - file: whack-a-mole.ts
        find: "? 2 : 6"
        replace: "? 18 : 22"
  - name: score-starts-at-one
    loses: [board]
    score: [75, 87]
    hint: "score 1,"
    edits:
      - file: whack-a-mole.ts
        find: "score: 0"
        replace: "score: 1"
  - name: tick-does-nothing
    loses: [moles]
    score: [45, 65]
    hint: "no mole came"
    edits:
      - file: whack-a-mole.ts
        find: "if (game.state !== \"playing\") {"
        replace: "if (game.state !== \"over\") {"
  - name: tick-crashes
    loses: [moles]
    score: [45, 65]
    hint: "index past the end"
    edits:
      - file: whack-a-mole.ts
        find: "    if (square !== undefined) {\n      raiseMole(square,"
        replace: "    if (square !== undefined) {\n      raiseMole(game.board[0][Math.random() * BOARD_SIZE],"
  - name: tick-never-ends
    loses: [moles]
    score: [45, 65]
    hint: "stuck in a loop"
    edits:
      - file: whack-a-mole.ts
        find: "if (Math.random() < MOLE_CHANCE) {"
        replace: "while (MOLE_CHANCE > 0) {"
  - name: moles-never-go-down
    loses: [moles]
    score: [60, 75]
    hint: "set hasMole to false"
    edits:
      - file: whack-a-mole.ts
        find: "        square.hasMole = square.ticksLeft > 0;\n"
        replace: ""
  - name: no-mole-in-the-last-row
    loses: [moles]
    score: [75, 87]
    hint: "none came up in row 3"
    edits:
      - file: whack-a-mole.ts
        find: "[] = [];\n  for (const row of game.board) {"
        replace: "[] = [];\n  for (const row of game.board.slice(0, 3)) {"
  - name: every-mole-stays-as-long
    loses: [moles]
    score: [75, 87]
    hint: "Use Math.random()"
    edits:
      - file: whack-a-mole.ts
        find: "LONGEST_STAY = 35"
        replace: "LONGEST_STAY = 15"
  - name: no-good-moles
    loses: [moles]
    score: [75, 87]
    hint: "0 good moles"
    edits:
      - file: whack-a-mole.ts
        find: "Math.random() < GOOD_CHANCE"
        replace: "Math.random() < Math.floor(GOOD_CHANCE)"
  - name: good-moles-are-too-rare
    loses: [moles]
    score: [75, 87]
    hint: "Make good moles more likely"
    edits:
      - file: whack-a-mole.ts
        find: "GOOD_CHANCE = 0.25"
        replace: "GOOD_CHANCE = 0.025"
  - name: images-swapped
    loses: [moles]
    score: [60, 75]
    hint: "Swap the two images"
    edits:
      - file: whack-a-mole.ts
        find: "\"mole-good\" : \"mole-bad\""
        replace: "\"mole-bad\" : \"mole-good\""
  - name: moles-drawn-with-row-and-column-swapped
    loses: [moles]
    score: [60, 75]
    hint: "looks the same as when it is empty"
    edits:
      - file: whack-a-mole.ts
        find: "drawSquare(game.board[row][column]"
        replace: "drawSquare(game.board[column][row]"
  - name: main-forgets-to-tick
    loses: [moles]
    score: [45, 65]
    hint: "tick was never called"
    edits:
      - file: whack-a-mole.ts
        find: "    onTick: () => tick(game),\n"
        replace: ""
  - name: closing-message-hides-the-moles
    loses: [moles]
    score: [60, 75]
    hint: "Keep the board clear"
    edits:
      - file: whack-a-mole.ts
        find: "if (game.state === \"over\") {"
        replace: "if (game.state !== \"quit\") {"
  - name: title-screen-and-no-tick
    loses: [moles]
    score: [45, 65]
    hint: "tick was never called"
    edits:
      - file: whack-a-mole.ts
        find: "  startGame({\n    onDraw: () => drawGame(game),\n    onTick: () => tick(game),"
        replace: |-
          let hasStarted = false;
          startGame({
            onDraw: () => (hasStarted ? drawGame(game) : drawText(2, 2, "Get ready")),
            onKey: (key) => (hasStarted ||= key === "s"),
  - name: odd-start-key-and-a-new-game-for-each-tick
    loses: [moles]
    score: [45, 65]
    hint: "each tick got another game"
    flag: "could not be played from there"
    edits:
      - file: whack-a-mole.ts
        find: "  startGame({\n    onDraw: () => drawGame(game),\n    onTick: () => tick(game),"
        replace: |-
          let hasStarted = false;
          startGame({
            onDraw: () => (hasStarted ? drawGame(game) : drawText(2, 2, "Get ready")),
            onTick: () => hasStarted && tick(newGame()),
            onKey: (key) => (hasStarted ||= key === "!"),
  - name: waits-for-a-key-that-cannot-come
    loses: [moles]
    score: [45, 65]
    hint: "whichever key was pressed first"
    edits:
      - file: whack-a-mole.ts
        find: "  startGame({\n    onDraw: () => drawGame(game),\n    onTick: () => tick(game),"
        replace: |-
          let hasStarted = false;
          startGame({
            onDraw: () => drawGame(game),
            onTick: () => hasStarted && tick(game),
            onKey: (key) => (hasStarted ||= key.toLowerCase() === "G"),
  - name: title-screen-and-x-and-y-swapped
    loses: [whacking]
    score: [60, 75]
    hint: "handleClick(game, 7, 31)"
    edits:
      - file: whack-a-mole.ts
        find: "  startGame({\n    onDraw: () => drawGame(game),"
        replace: |-
          let hasStarted = false;
          startGame({
            onDraw: () => (hasStarted ? drawGame(game) : drawText(2, 2, "Get ready")),
      - file: whack-a-mole.ts
        find: "handleClick(game, x, y);"
        replace: "if (hasStarted) handleClick(game, y, x);\n      hasStarted = true;"
  - name: asks-a-name-and-forgets-the-clicks
    loses: [whacking]
    score: [45, 65]
    hint: "it was not called"
    edits:
      - file: whack-a-mole.ts
        find: "drawText, startGame,"
        replace: "drawText, readLine, startGame,"
      - file: whack-a-mole.ts
        find: "  const game = newGame();"
        replace: "  console.log(readLine(\"Your name? \"));\n  const game = newGame();"
      - file: whack-a-mole.ts
        find: "      handleClick(game, x, y);\n"
        replace: "      console.log(x, y);\n"
  - name: good-and-bad-swapped
    loses: [whacking]
    score: [60, 75]
    hint: "a good mole that costs a life"
    edits:
      - file: whack-a-mole.ts
        find: "  if (square.isGood) {"
        replace: "  if (!square.isGood) {"
  - name: a-mole-scores-twice
    loses: [whacking]
    score: [75, 87]
    hint: "set whacked to true"
    edits:
      - file: whack-a-mole.ts
        find: " || square.whacked"
        replace: ""
  - name: empty-squares-score
    loses: [whacking]
    score: [60, 75]
    hint: "hasMole is true"
    edits:
      - file: whack-a-mole.ts
        find: "\"playing\" || !square.hasMole"
        replace: "\"playing\""
  - name: whacked-is-never-reset
    loses: [whacking]
    score: [60, 75]
    hint: "still true from the last hit"
    edits:
      - file: whack-a-mole.ts
        find: "  square.whacked = false;\n"
        replace: ""
  - name: score-is-set-and-not-added
    loses: [whacking]
    score: [75, 87]
    hint: "score goes up"
    edits:
      - file: whack-a-mole.ts
        find: "game.score += "
        replace: "game.score = "
  - name: click-swaps-row-and-column
    loses: [whacking]
    score: [60, 75]
    edits:
      - file: whack-a-mole.ts
        find: "whack(game, game.board[row][column]);"
        replace: "whack(game, game.board[column][row]);"
  - name: first-column-of-cells-misses
    loses: [whacking]
    score: [88, 94]
    hint: "x >= rect.x"
    edits:
      - file: whack-a-mole.ts
        find: "return x >= rect.x"
        replace: "return x > rect.x"
  - name: game-ends-a-life-late
    loses: [whacking]
    score: [75, 87]
    hint: "if none is left"
    edits:
      - file: whack-a-mole.ts
        find: "game.lives === 0"
        replace: "game.lives < 0"
  - name: whacking-goes-on-after-the-end
    loses: [whacking]
    score: [77, 85]
    hint: "only while game.state"
    edits:
      - file: whack-a-mole.ts
        find: "game.state !== \"playing\" || !square"
        replace: "!square"
  - name: score-in-plain-quotes
    loses: [status-bar]
    score: [75, 87]
    hint: "backticks"
    edits:
      - file: whack-a-mole.ts
        find: "`Score ${game.score}`"
        replace: "\"Score ${game.score}\""
  - name: one-heart-too-many
    loses: [status-bar]
    score: [75, 87]
    hint: "exactly as many"
    edits:
      - file: whack-a-mole.ts
        find: "repeat(game.lives)"
        replace: "repeat(game.lives + 1)"
  - name: one-sprite-too-many
    loses: [status-bar]
    score: [75, 87]
    hint: "exactly as many"
    edits:
      - file: whack-a-mole.ts
        find: "drawImage, drawText,"
        replace: "drawImage, drawSprite, drawText,"
      - file: whack-a-mole.ts
        find: 'drawText(18, 0, `Lives ${"♥".repeat(game.lives)}`, { color: "red" });'
        replace: 'for (let i = 0; i <= game.lives; i++) drawSprite({ rows: ["rr"], colors: { r: "red" } }, 18 + 3 * i, 0);'
  - name: lives-below-the-screen
    loses: [status-bar]
    score: [75, 87]
    hint: "must be on the screen"
    edits:
      - file: whack-a-mole.ts
        find: "drawText(18, 0,"
        replace: "drawText(18, 24,"
  - name: new-game-assigns-the-parameter
    loses: [buttons]
    score: [75, 87]
    hint: "changes only the parameter"
    edits:
      - file: whack-a-mole.ts
        find: "    restart(game);"
        replace: "    game = newGame();\n    restart(game);"
  - name: new-game-keeps-the-board
    loses: [buttons]
    score: [75, 87]
    hint: "Reset game.board"
    edits:
      - file: whack-a-mole.ts
        find: "  game.board = fresh.board;\n"
        replace: ""
  - name: new-game-changes-the-size
    loses: [buttons]
    score: [75, 87]
    hint: "from 4 x 4 to 5 x 5"
    edits:
      - file: whack-a-mole.ts
        find: "const fresh = newGame();"
        replace: "const fresh = newGame(BOARD_SIZE + 1);"
  - name: new-game-keeps-the-timer
    loses: [buttons]
    score: [75, 87]
    hint: "such as the timer"
    edits:
      - file: whack-a-mole.ts
        find: "  lives: number;\n"
        replace: "  lives: number;\n  timeLeft: number;\n"
      - file: whack-a-mole.ts
        find: "lives: STARTING_LIVES,"
        replace: "lives: STARTING_LIVES, timeLeft: 600,"
      - file: whack-a-mole.ts
        find: "  ageMoles(game);"
        replace: "  ageMoles(game);\n  if (--game.timeLeft <= 0) game.state = \"over\";"
  - name: buttons-are-dead-after-the-end
    loses: [buttons]
    score: [75, 87]
    hint: "Test for the buttons first"
    edits:
      - file: whack-a-mole.ts
        find: "  if (contains(buttonBounds(game, \"new\"), x, y)) {"
        replace: "  if (game.state === \"over\") return;\n  if (contains(buttonBounds(game, \"new\"), x, y)) {"
  - name: quit-only-ends-the-round
    loses: [buttons]
    score: [75, 87]
    hint: "set game.state to \"quit\""
    edits:
      - file: whack-a-mole.ts
        find: "game.state = \"quit\";"
        replace: "game.state = \"over\";"
  - name: rectangles-are-a-cell-too-wide
    loses: [stray-clicks]
    score: [88, 94]
    hint: "x < rect.x + rect.width"
    edits:
      - file: whack-a-mole.ts
        find: "x < rect.x + rect.width"
        replace: "x <= rect.x + rect.width"
  - name: every-click-costs-time
    loses: [stray-clicks]
    score: [77, 85]
    hint: "game.timeLeft went"
    edits:
      - file: whack-a-mole.ts
        find: "  lives: number;\n"
        replace: "  lives: number;\n  timeLeft: number;\n"
      - file: whack-a-mole.ts
        find: "lives: STARTING_LIVES,"
        replace: "lives: STARTING_LIVES, timeLeft: 600,"
      - file: whack-a-mole.ts
        find: "  ageMoles(game);"
        replace: "  ageMoles(game);\n  if (--game.timeLeft <= 0) game.state = \"over\";"
      - file: whack-a-mole.ts
        find: "  game.lives = fresh.lives;"
        replace: "  game.lives = fresh.lives;\n  game.timeLeft = fresh.timeLeft;"
      - file: whack-a-mole.ts
        find: "  if (contains(buttonBounds(game, \"new\"), x, y)) {"
        replace: "  game.timeLeft--;\n  if (contains(buttonBounds(game, \"new\"), x, y)) {"
  - name: a-button-is-not-drawn
    loses: [stray-clicks]
    score: [77, 85]
    hint: "a button that you draw"
    edits:
      - file: whack-a-mole.ts
        find: "  if (contains(buttonBounds(game, \"new\"), x, y)) {"
        replace: "  if (y === 23 && x > 60) restart(game);\n  if (contains(buttonBounds(game, \"new\"), x, y)) {"
  - name: a-helper-has-no-comment
    loses: [style]
    score: [93, 97]
    edits:
      - file: whack-a-mole.ts
        find: "/** Makes a square with no mole in it. */\n"
        replace: ""
  - name: moles-are-never-drawn
    loses: [moles]
    score: [45, 65]
    hint: "looks the same as when it is empty"
    edits:
      - file: whack-a-mole.ts
        find: "  if (square.hasMole) {\n    drawImage"
        replace: "  if (square.hasMole && bounds.width === 0) {\n    drawImage"
  - name: main-draws-another-game
    loses: []
    score: [45, 65]
    hint: "the same game"
    edits:
      - file: whack-a-mole.ts
        find: "onDraw: () => drawGame(game)"
        replace: "onDraw: () => drawGame(newGame())"
  - name: main-clicks-on-another-game
    loses: []
    score: [45, 65]
    hint: "could be hit"
    edits:
      - file: whack-a-mole.ts
        find: "handleClick(game, x, y);"
        replace: "handleClick(newGame(), x, y);"
  - name: closing-message-crashes
    loses: []
    score: [77, 85]
    hint: "no image called"
    edits:
      - file: whack-a-mole.ts
        find: "  drawText(21, 11, \"GAME OVER\", style);"
        replace: "  drawImage(\"game-over\", 21, 9, 10);"
  - name: main-never-stops
    loses: [buttons]
    score: [75, 87]
    hint: "stopGame was not called"
    edits:
      - file: whack-a-mole.ts
        find: "      if (game.state === \"quit\") {\n        stopGame"
        replace: "      if (game.lives < 0) {\n        stopGame"
  - name: only-the-public-scores-are-shown
    loses: [status-bar]
    score: [75, 87]
    edits:
      - file: whack-a-mole.ts
        find: "`Score ${game.score}`"
        replace: "\"Score 37 865\""

harmlessMutants:
  - { in: BOARD_SIZE, why: "The size of the board is free." }
  - { in: SQUARE_WIDTH, why: "The layout is the student's own." }
  - { in: SQUARE_HEIGHT, why: "The layout is the student's own." }
  - { in: squareBounds, why: "The layout is the student's own." }
  - { in: buttonBounds, why: "The layout is the student's own." }
  - { in: STARTING_LIVES, why: "The number of lives is free." }
  - { in: POINTS_PER_MOLE, why: "The points are free." }
  - { in: SHORTEST_STAY, why: "The pace is the student's own." }
  - { in: LONGEST_STAY, why: "The pace is the student's own." }
  - { in: DAZED_TICKS, why: "A hit mole may linger." }
  - { in: emptySquare, change: "isGood", why: "The field means nothing until a mole comes, and then it is set." }
  - { in: emptySquare, change: "ticksLeft", why: "The field means nothing until a mole comes, and then it is set." }
  - { in: emptySquare, change: "whacked", why: "The field means nothing until a mole comes, and then it is set." }
  - { in: tick, change: "dropped if (game.state !== \"playing\")", why: "Moles may go on moving once the game is over." }
  - { in: ageMoles, change: "square.ticksLeft > 0 ->", why: "A mole may stay a tick more or less." }
  - { in: whack, change: "DAZED_TICKS", why: "A hit mole may linger." }
  - { in: drawGame, change: "dropped drawGameOver", why: "The spec asks for no closing message." }
  - { in: drawGame, change: "dropped if (game.state === \"over\")", why: "The spec asks for no closing message." }
  - { in: drawButton, why: "The button still shows in its place." }
  - { in: drawGameOver, why: "The look is the student's own." }
  - { in: imageOf, why: "A hit mole need not look hit." }
  - { in: MOLE_CHANCE, change: "1.15", why: "The pace is the student's own." }
  - { in: newGame, change: "row <= size", why: "The size of the board is free." }
  - { in: newGame, change: "column <= size", why: "The size of the board is free." }
  - { in: tick, change: "<= MOLE_CHANCE", why: "The pace is the student's own." }
  - { in: tick, change: ">= MOLE_CHANCE", why: "The pace is the student's own." }
  - { in: tick, change: "= GOOD_CHANCE", why: "Both kinds still come more than one time in ten." }
  - { in: randomEmptySquare, change: "emptySquares.length", why: "Moles still come up in every row, every column and most squares." }
  - { in: randomBetween, why: "Moles still come up in most squares, and stay for different times." }
  - { in: drawStatusBar, why: "The score and the lives can still be read." }
  - { in: drawSquare, why: "A mole still shows in its square." }
