formatVersion: 1

mistakes:
  - name: rolls-zero-to-five
    loses: [dice]
    score: [45, 65]
    hint: add 1
    edits:
      - file: yahtzee.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.floor(Math.random() * SIDES)"
  - name: never-rolls-a-six
    loses: [dice]
    score: [75, 87]
    hint: never
    edits:
      - file: yahtzee.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.floor(Math.random() * (SIDES - 1)) + 1"
  - name: rounds-the-roll
    loses: [dice]
    score: [75, 87]
    hint: Math.round
    edits:
      - file: yahtzee.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.round(Math.random() * (SIDES - 1)) + 1"
  - name: forgets-the-roll
    loses: [dice]
    score: [45, 65]
    hint: field
    edits:
      - file: yahtzee.ts
        find: "    this.value = Math.floor(Math.random() * SIDES) + 1;\n    return this.value;"
        replace: "    return Math.floor(Math.random() * SIDES) + 1;"
  - name: rolls-again-in-getValue
    loses: [dice]
    score: [60, 75]
    hint: must not roll
    edits:
      - file: yahtzee.ts
        find: "getValue(): number {\n    return this.value;"
        replace: "getValue(): number {\n    return this.roll();"
  - name: shares-one-face-between-all-dice
    loses: [dice]
    score: [60, 75]
    hint: static
    edits:
      - file: yahtzee.ts
        find: "private value = 1;"
        replace: "private static value = 1;"
      - file: yahtzee.ts
        find: "this.value = Math"
        replace: "Dice.value = Math"
      - file: yahtzee.ts
        find: "+ 1;\n    return this.value;"
        replace: "+ 1;\n    return Dice.value;"
      - file: yahtzee.ts
        find: "{\n    return this.value;"
        replace: "{\n    return Dice.value;"
      - file: yahtzee.ts
        find: "${this.value}"
        replace: "${Dice.value}"
  - name: never-rolls-the-dice
    loses: [turn]
    score: [45, 65]
    hint: roll
    edits:
      - file: yahtzee.ts
        find: "      die.roll();\n"
        replace: ""
  - name: leaves-one-die-unrolled
    loses: [turn]
    score: [75, 87]
    hint: leaves none out
    edits:
      - file: yahtzee.ts
        find: "      die.roll();\n"
        replace: "      if (i > 0) {\n        die.roll();\n      }\n"
  - name: makes-six-dice
    loses: [turn]
    score: [75, 87]
    edits:
      - file: yahtzee.ts
        find: "i < DICE_IN_TURN"
        replace: "i <= DICE_IN_TURN"
  - name: makes-four-dice
    loses: [turn]
    score: [75, 87]
    edits:
      - file: yahtzee.ts
        find: "let i = 0; i < DICE_IN_TURN"
        replace: "let i = 1; i < DICE_IN_TURN"
  - name: puts-one-die-in-five-times
    loses: [turn]
    score: [60, 75]
    hint: five separate
    edits:
      - file: yahtzee.ts
        find: "    for (let i = 0; i < DICE_IN_TURN; i++) {\n      const die = new Dice();\n"
        replace: "    const die = new Dice();\n    for (let i = 0; i < DICE_IN_TURN; i++) {\n"
  - name: rolls-again-in-getValues
    loses: [turn]
    score: [75, 87]
    hint: getValue
    edits:
      - file: yahtzee.ts
        find: "values.push(die.getValue());"
        replace: "values.push(die.roll());"
  - name: returns-from-the-loop-too-soon
    loses: [isYahtzee]
    score: [60, 75]
    edits:
      - file: yahtzee.ts
        find: "        return false;\n      }\n"
        replace: "        return false;\n      }\n      return true;\n"
  - name: skips-the-last-die
    loses: [isYahtzee]
    score: [75, 87]
    hint: fifth die
    edits:
      - file: yahtzee.ts
        find: "getValue();\n    for (const die of this.dice) {"
        replace: "getValue();\n    for (const die of this.dice.slice(0, 4)) {"
  - name: compares-dice-and-not-their-faces
    loses: [isYahtzee]
    score: [75, 87]
    hint: objects
    edits:
      - file: yahtzee.ts
        find: "const firstValue = this.dice[0].getValue();"
        replace: "const first = this.dice[0];"
      - file: yahtzee.ts
        find: "die.getValue() !== firstValue"
        replace: "die !== first"
  - name: adds-the-faces-up
    loses: [isYahtzee]
    score: [75, 87]
    edits:
      - file: yahtzee.ts
        find: "    for (const die of this.dice) {\n      if (die.getValue() !== firstValue) {\n        return false;\n      }\n    }\n    return true;"
        replace: "    return this.getValues().reduce((sum, value) => sum + value) === firstValue * 5;"
  - name: drops-the-new-turn
    loses: [game]
    score: [45, 65]
    hint: field
    edits:
      - file: yahtzee.ts
        find: "this.turn = new Turn();"
        replace: "new Turn();"
  - name: makes-a-turn-in-getTurn
    loses: [game]
    score: [85, 93]
    hint: getTurn
    edits:
      - file: yahtzee.ts
        find: "return this.turn;"
        replace: "return new Turn();"
  - name: ignores-the-player
    loses: [game]
    score: [45, 65]
    hint: onKey
    edits:
      - file: yahtzee.ts
        find: "    onClick: () => game.nextRound(),\n    onKey: () => game.nextRound(),\n"
        replace: ""
  - name: makes-a-new-game-for-each-drawing
    loses: [game]
    score: [85, 93]
    hint: onDraw
    edits:
      - file: yahtzee.ts
        find: "onDraw: () => game.draw()"
        replace: "onDraw: () => new Yahtzee().draw()"
  - name: draws-the-face-below
    loses: [drawing]
    score: [60, 75]
    edits:
      - file: yahtzee.ts
        find: "${this.value}`"
        replace: "${Math.max(1, this.value - 1)}`"
  - name: swaps-x-and-y
    loses: [drawing]
    score: [60, 75]
    hint: order
    edits:
      - file: yahtzee.ts
        find: "x, y, width);"
        replace: "y, x, width);"
  - name: stacks-the-dice
    loses: [drawing]
    score: [60, 75]
    hint: wide
    edits:
      - file: yahtzee.ts
        find: "x += DICE_WIDTH + DICE_GAP;"
        replace: "x += DICE_GAP;"
  - name: runs-off-the-canvas
    loses: [drawing]
    score: [75, 87]
    hint: 80 cells
    edits:
      - file: yahtzee.ts
        find: "const DICE_GAP = 3;"
        replace: "const DICE_GAP = 12;"
  - name: cuts-off-the-last-die
    loses: [drawing]
    score: [88, 94]
    hint: 80 cells
    edits:
      - file: yahtzee.ts
        find: "const DICE_GAP = 3;"
        replace: "const DICE_GAP = 5;"
  - name: draws-the-images-itself
    loses: [drawing]
    score: [85, 93]
    hint: Dice.draw
    edits:
      - file: yahtzee.ts
        find: "die.draw(x, DICE_TOP, DICE_WIDTH);"
        replace: "drawImage(`dice-${die.getValue()}`, x, DICE_TOP, DICE_WIDTH);"
  - name: says-no-yahtzee
    loses: [drawing]
    score: [88, 94]
    hint: only
    edits:
      - file: yahtzee.ts
        find: "this.turn.determineCombination(), {"
        replace: 'this.turn.isYahtzee() ? "Yahtzee!" : `No Yahtzee: ${this.turn.determineCombination()}`, {'
  - name: compares-the-dice-again-for-the-caption
    loses: [drawing]
    score: [85, 93]
    hint: Ask the Turn
    edits:
      - file: yahtzee.ts
        find: "this.turn.determineCombination(), {"
        replace: "combinationOf(this.turn.getValues()), {"
  - name: keeps-the-combination-to-itself
    loses: [drawing]
    score: [88, 94]
    hint: bonus
    edits:
      - file: yahtzee.ts
        find: "this.turn.determineCombination(), {"
        replace: 'this.turn.isYahtzee() ? "Yahtzee!" : "", {'
  - name: starts-a-round-while-drawing
    loses: [drawing]
    score: [85, 93]
    hint: only shows
    edits:
      - file: yahtzee.ts
        find: "    this.turn.draw();"
        replace: "    this.nextRound();\n    this.turn.draw();"
  - name: finds-the-small-straight-first
    loses: [combinations]
    score: [100, 100]
    hint: highest
    edits:
      - file: yahtzee.ts
        find: "run === 5"
        replace: "run === 6"
      - file: yahtzee.ts
        find: "run === 4"
        replace: "run >= 4"
  - name: takes-any-three-for-a-full-house
    loses: [combinations]
    score: [100, 100]
    edits:
      - file: yahtzee.ts
        find: "counts.includes(3) && counts.includes(2)"
        replace: "counts.includes(3)"
  - name: never-resets-the-run
    loses: [combinations]
    score: [100, 100]
    edits:
      - file: yahtzee.ts
        find: "run + 1 : 0"
        replace: "run + 1 : run"
  - name: never-names-a-yahtzee
    loses: [combinations]
    score: [100, 100]
    edits:
      - file: yahtzee.ts
        find: "counts.includes(5)"
        replace: "counts.includes(6)"
  - name: returns-text-for-a-number
    loses: [compiles]
    score: [85, 93]
    edits:
      - file: yahtzee.ts
        find: "const values: number[] = [];"
        replace: "const values: string[] = [];"
  - name: names-a-field-in-snake-case
    loses: [style]
    score: [93, 97]
    edits:
      - file: yahtzee.ts
        find: "const firstValue ="
        replace: "const first_value ="
      - file: yahtzee.ts
        find: "!== firstValue"
        replace: "!== first_value"
  - name: hands-over-the-method-without-its-object
    loses: [game]
    score: [45, 65]
    hint: arrow
    edits:
      - file: yahtzee.ts
        find: "onClick: () => game.nextRound(),\n    onKey: () => game.nextRound()"
        replace: "onClick: game.nextRound"
  - name: only-the-click-loses-its-game
    loses: [game]
    score: [88, 94]
    hint: without its game
    edits:
      - file: yahtzee.ts
        find: "onClick: () => game.nextRound()"
        replace: "onClick: game.nextRound"
  - name: never-rolls-a-one-and-is-read-directly
    loses: [dice]
    score: [75, 87]
    edits:
      - file: yahtzee.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "Math.floor(Math.random() * (SIDES - 1)) + 2"
      - file: yahtzee.ts
        find: "private value = 1;"
        replace: "value = Math.floor(Math.random() * (SIDES - 1)) + 2;"
      - file: yahtzee.ts
        find: "      die.roll();\n"
        replace: ""
      - file: yahtzee.ts
        find: "values.push(die.getValue());"
        replace: "values.push(die.value);"
  - name: is-stuck-in-roll
    loses: [dice]
    score: [45, 65]
    hint: loop
    edits:
      - file: yahtzee.ts
        find: "this.value = Math.floor(Math.random() * SIDES) + 1;"
        replace: "while (this.value < SIDES) Math.random();"
  - name: always-rolls-a-three
    loses: [dice]
    score: [45, 65]
    hint: Every roll was the same
    edits:
      - file: yahtzee.ts
        find: "Math.floor(Math.random() * SIDES) + 1"
        replace: "SIDES / 2"
  - name: roll-returns-one-less-than-it-keeps
    loses: [dice]
    score: [85, 93]
    edits:
      - file: yahtzee.ts
        find: "+ 1;\n    return this.value;"
        replace: "+ 1;\n    return this.value - 1;"
  - name: throws-again-at-every-tick
    loses: [game]
    score: [60, 75]
    hint: no onTick
    edits:
      - file: yahtzee.ts
        find: "onKey:"
        replace: "onTick:"
  - name: cheers-for-the-wrong-throws
    loses: [drawing]
    score: [60, 75]
    edits:
      - file: yahtzee.ts
        find: "this.turn.determineCombination(), {"
        replace: 'this.turn.isYahtzee() ? "Try again" : "Yahtzee!", {'

  # Skipping the bonus is no mistake. These show that it costs nothing else.
  - name: leaves-the-bonus-to-do
    loses: [combinations]
    score: [100, 100]
    hint: not written yet
    edits:
      - file: yahtzee.ts
        find: "return combinationOf(this.getValues());"
        replace: "throw new Error('TODO: write Turn.determineCombination');"
      - file: yahtzee.ts
        find: "this.turn.determineCombination(), {"
        replace: "this.turn.isYahtzee() ? 'Yahtzee!' : 'Try again', {"
  - name: deletes-the-bonus
    loses: [combinations]
    score: [100, 100]
    hint: It is the bonus
    edits:
      - file: yahtzee.ts
        find: "\n  /** Names the highest combination that the dice make. */\n  determineCombination(): string {\n    return combinationOf(this.getValues());\n  }\n"
        replace: ""
      - file: yahtzee.ts
        find: "this.turn.determineCombination(), {"
        replace: "this.turn.isYahtzee() ? 'Yahtzee!' : 'Try again', {"
  - name: only-x-throws-and-an-unused-constant
    loses: [compiles]
    score: [93, 97]
    edits:
      - file: yahtzee.ts
        find: "    onClick: () => game.nextRound(),\n    onKey: () => game.nextRound(),"
        replace: |2-
              onKey: (key) => {
                const quitKey = "q";
                if (key === "x") game.nextRound();
              },

harmlessMutants:
  - { in: LEFT, why: "The layout is the student's own." }
  - { in: DICE_TOP, why: "The layout is the student's own." }
  - { in: DICE_WIDTH, why: "The layout is the student's own." }
  - { in: DICE_GAP, why: "The layout is the student's own." }
  - { in: CAPTION_ROW, why: "The layout is the student's own." }
  - { in: HELP_ROW, why: "The layout is the student's own." }
  - { in: Dice, change: "private value = 1", why: "The spec does not say what a Dice shows before it is rolled." }
  - { in: longestRun, change: "longest = 0", why: "Every throw has a run of at least one, so the answer is the same." }
  - { in: longestRun, change: "run >= longest", why: "The answer is the same." }
  - { in: Turn.isYahtzee, change: "this.dice[0] -> this.dice[1]", why: "Any die will do to compare the others with." }
  - { in: Yahtzee.draw, change: "bold: true", why: "The look of the caption is the student's own." }
  - { in: Yahtzee.draw, change: "dropped drawText(LEFT, HELP_ROW", why: "The spec asks for no line of help." }
