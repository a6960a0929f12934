# What students' own tests are run against, in a course that sets studentTests. The bonus and the drawing need no test.
formatVersion: 1

variants:
  - name: a Dice rolls when it is made, and the Turn rolls it again
    edits:
      - { find: "  /** Rolls the die, remembers", replace: "  /** Rolls it. */\n  constructor() {\n    this.roll();\n  }\n\n  /** Rolls the die, remembers" }
  - name: a Dice rolls when it is made, and the Turn makes all five before it rolls them
    edits:
      - { find: "  /** Rolls the die, remembers", replace: "  /** Rolls it. */\n  constructor() {\n    this.roll();\n  }\n\n  /** Rolls the die, remembers" }
      - { find: "      die.roll();\n      this.dice.push(die);\n    }", replace: "      this.dice.push(die);\n    }\n    for (const die of this.dice) {\n      die.roll();\n    }" }
  - name: a Dice rolls only when it is made
    edits:
      - { find: "  /** Rolls the die, remembers", replace: "  /** Rolls it. */\n  constructor() {\n    this.roll();\n  }\n\n  /** Rolls the die, remembers" }
      - { find: "      die.roll();\n", replace: "" }

rules:
  - title: roll gives every whole number from 1 to 6, and no other
    faults:
      - { name: roll never gives a 6, find: "Math.floor(Math.random() * SIDES) + 1", replace: "Math.min(5, Math.floor(Math.random() * SIDES) + 1)" }
      - { name: roll gives 0 in place of 1, find: "Math.floor(Math.random() * SIDES) + 1", replace: "[0, 2, 3, 4, 5, 6][Math.floor(Math.random() * SIDES)]" }
  - title: A Dice keeps the face that it rolled
    faults:
      - { name: roll returns another face than it keeps, find: "+ 1;\n    return this.value;", replace: "+ 1;\n    return 7 - this.value;" }
      - { name: getValue gives the face opposite the one that was rolled, find: "getValue(): number {\n    return this.value;", replace: "getValue(): number {\n    return 7 - this.value;" }
  - title: A Turn rolls five Dice, and getValues returns their faces
    faults:
      - { name: getValues gives only four faces, find: "return values;", replace: "return values.slice(1);" }
      - { name: getValues gives the first face five times, find: "values.push(die.getValue());", replace: "values.push(this.dice[0].getValue());" }
  - title: isYahtzee is true for five of a kind, and only then
    faults:
      - { name: every throw is a Yahtzee, find: "return false;", replace: "return true;" }
      - { name: isYahtzee skips the last die, find: "getValue();\n    for (const die of this.dice) {", replace: "getValue();\n    for (const die of this.dice.slice(0, 4)) {" }
      - { name: isYahtzee skips the first die, find: "[0].getValue();\n    for (const die of this.dice) {", replace: "[1].getValue();\n    for (const die of this.dice.slice(1)) {" }
  - title: nextRound makes a new Turn, and getTurn returns it
    faults:
      - { name: nextRound keeps the old Turn, find: "this.turn = new Turn();", replace: "new Turn();" }
      - { name: getTurn makes a new Turn each time, find: "return this.turn;", replace: "return new Turn();" }
