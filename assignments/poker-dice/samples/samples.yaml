formatVersion: 1
mistakes:
  - name: every-throw-costs-ten
    loses: [model]
    score: [75, 87]
    hint: Only a round's first throw costs
    edits:
      - { file: model.ts, find: "if (this.throwsTaken === 0) this.score -= ROUND_COST;", replace: "this.score -= ROUND_COST;" }
  - name: throws-the-kept-dice
    loses: [model]
    score: [60, 75]
    hint: Selected means thrown
    edits:
      - { file: model.ts, find: "if (this.isSelected(index))", replace: "if (!this.selected.has(index))" }
  - name: selection-is-never-cleared
    loses: [model]
    score: [75, 87]
    hint: unselecting all five
    edits:
      - { file: model.ts, find: "this.selected.clear();", replace: "" }
  - name: a-fourth-throw
    loses: [model]
    score: [75, 87]
    hint: After the third throw
    edits:
      - { file: model.ts, find: " || this.throwsTaken === THROWS_PER_ROUND", replace: "" }
  - name: throws-without-asking-can-throw
    loses: [model]
    score: [77, 85]
    hint: Begin throwDice by returning
    edits:
      - { file: model.ts, find: "if (!this.canThrow()) return;", replace: "" }
  - name: a-hand-is-paid-twice
    loses: [model]
    score: [77, 85]
    hint: paid again and again
    edits:
      - { file: model.ts, find: "if (this.throwsTaken === 0) return;", replace: "" }
  - name: ten-points-are-not-enough
    loses: [model]
    score: [77, 85]
    hint: Exactly 10 points
    edits:
      - { file: model.ts, find: "this.score >= ROUND_COST", replace: "this.score > ROUND_COST" }
  - name: over-in-the-middle-of-a-round
    loses: [model]
    score: [88, 94]
    hint: only between rounds
    edits:
      - { file: model.ts, find: "this.throwsTaken === 0 && this.score < ROUND_COST", replace: "this.score < ROUND_COST" }
  - name: any-five-faces-are-a-straight
    loses: [model]
    score: [75, 87]
    hint: A straight is exactly
    edits:
      - { file: model.ts, find: 'faces.includes(1) && faces.includes(6) ? "Nothing" : "Straight"', replace: '"Straight"' }
  - name: no-full-house
    loses: [model]
    score: [75, 87]
    hint: Test for the better hand first
    edits:
      - { file: model.ts, find: 'nextMost === 2 ? "Full house" : "Three of a kind"', replace: '"Three of a kind"' }
  - name: sixes-are-not-counted
    loses: [model]
    score: [75, 87]
    hint: reach face 6
    edits:
      - { file: model.ts, find: "face <= 6", replace: "face < 6" }
  - name: one-die-five-times
    loses: [model]
    score: [60, 75]
    hint: a roll of its own
    edits:
      - { file: model.ts, find: "[new Die(), new Die(), new Die(), new Die(), new Die()]", replace: "Array<Die>(5).fill(new Die())" }
  - name: rounded-dice
    loses: [model]
    score: [75, 87]
    hint: Math.round
    edits:
      - file: model.ts
        find: 'import { Die } from "rollcall/kit";'
        replace: |
          // A die.
          class Die {
            value = 1;
            // Rolls it.
            roll(): void {
              this.value = Math.round(Math.random() * 5) + 1;
            }
          }
  - name: endless-loop-in-the-model
    loses: [model]
    score: [45, 65]
    hint: stuck in a loop
    edits:
      - { file: model.ts, find: "this.selected.clear();", replace: "while (this.selected.size >= 0) this.selected.delete(0);" }
  - name: model-still-to-do
    loses: [model]
    score: [45, 65]
    hint: not written yet
    edits:
      - { file: model.ts, find: "return nameHand(this.getDice());", replace: 'throw new Error("TODO: write getHandName");' }

  - name: constructor-crashes
    loses: [model]
    score: [45, 65]
    edits:
      - { file: model.ts, find: "private throwsTaken = 0;", replace: "private throwsTaken: number = [[0]][1][0];" }
  - name: scores-by-itself-after-the-third-throw
    loses: [model]
    score: [75, 87]
    hint: Only scoreHand ends it
    edits:
      - file: model.ts
        find: "this.throwsTaken++;"
        replace: "if (++this.throwsTaken === THROWS_PER_ROUND) this.scoreHand();"
  - name: broken-toggle-tells-no-listener
    loses: [model]
    score: [60, 75]
    edits:
      - { file: model.ts, find: "private score", replace: "onToggle?: () => void;\n  private score" }
      - { file: model.ts, find: "this.throwsTaken === 0 || this.throwsTaken ===", replace: "this.throwsTaken !==" }
      - { file: model.ts, find: "this.selected.add(index);", replace: "this.selected.add(index); this.onToggle?.();" }
      - { file: view.tsx, find: "useState(0);", replace: "useState(0);\n  game.onToggle = () => play(() => {});" }
      - { file: view.tsx, find: "play(() => game.toggle(index))", replace: "game.toggle(index)" }

  - name: handler-is-called-at-once
    loses: [compiles, view]
    score: [45, 65]
    hint: the call happens at once
    edits:
      - { file: view.tsx, find: "() => play(() => game.throwDice())", replace: "game.throwDice()" }
  - name: view-stops-the-last-round
    loses: [view]
    score: [77, 85]
    hint: whenever game.canThrow() is true
    edits:
      - { file: view.tsx, find: "!game.canThrow()", replace: "game.getScore() < 10" }
  - name: view-makes-its-own-game
    loses: [view, separation]
    score: [75, 87]
    hint: Do not make another game
    edits:
      - file: view.tsx
        find: "({ game }: { game: PokerDiceGame }): ReactNode {"
        replace: "(props: { game: PokerDiceGame }): ReactNode {\n  const [game] = useState(new PokerDiceGame());"
  - name: view-is-never-drawn-again
    loses: [view]
    score: [45, 65]
    hint: the screen did not follow
    edits:
      - { file: view.tsx, find: "setMoves((moves) => moves + 1);", replace: "setMoves(1);" }
  - name: toggles-by-face
    loses: [view]
    score: [60, 75]
    hint: not its face
    edits:
      - { file: view.tsx, find: "game.toggle(index)", replace: "game.toggle(value)" }
  - name: selection-is-not-shown
    loses: [view]
    score: [75, 87]
    hint: selected={game.isSelected(index)}
    edits:
      - { file: view.tsx, find: "selected={game.isSelected(index)}", replace: "" }
  - name: score-is-not-shown
    loses: [view]
    score: [75, 87]
    hint: game.getScore()
    edits:
      - { file: view.tsx, find: "Score: {game.getScore()}", replace: "Poker dice" }
  - name: throw-is-disabled-the-wrong-way-round
    loses: [view]
    score: [45, 65]
    hint: whenever game.canThrow() is true
    edits:
      - { file: view.tsx, find: "disabled={!game.canThrow()}", replace: "disabled={game.canThrow()}" }
  - name: score-button-forgets-its-brackets
    loses: [view]
    score: [45, 65]
    hint: with its brackets
    edits:
      - { file: view.tsx, find: "game.scoreHand()", replace: "game.scoreHand" }
  - name: main-shows-nothing
    loses: [view]
    score: [45, 65]
    hint: never called showView
    edits:
      - { file: view.tsx, find: "showView(<PokerDiceView", replace: "() => showView(<PokerDiceView" }
  - name: text-outside-text
    loses: [view]
    score: [45, 65]
    hint: must be inside a <Text>
    edits:
      - { file: view.tsx, find: "<Text>{advice(game)}</Text>", replace: "{advice(game)}" }
  - name: throw-is-called-roll
    loses: [view]
    score: [88, 94]
    hint: the word Throw
    edits:
      - { file: view.tsx, find: 'label="Throw"', replace: 'label="Roll"' }
  - name: score-waits-for-the-third-throw
    loses: [view]
    score: [75, 87]
    hint: after each of the three throws
    edits:
      - { file: view.tsx, find: "disabled={game.getThrowsTaken() === 0}", replace: "disabled={game.getThrowsTaken() < 3}" }

  - name: model-prints
    loses: [separation]
    score: [85, 93]
    hint: reads or prints
    edits:
      - { file: model.ts, find: "this.throwsTaken++;", replace: "this.throwsTaken++; console.log(this.getDice());" }
  - name: view-draws-random-keys
    loses: [separation]
    score: [85, 93]
    hint: draws random numbers
    edits:
      - { file: view.tsx, find: "key={index}", replace: "key={Math.random()}" }
  - name: view-reads-a-field
    loses: [separation]
    score: [85, 93]
    hint: Work out none of it in the view
    edits:
      - { file: model.ts, find: "private score", replace: "score" }
      - { file: view.tsx, find: "{game.getScore()}", replace: "{game.score}" }

  - name: count-is-a-global
    loses: [style]
    score: [93, 97]
    hint: top-level variable
    edits:
      - { file: view.tsx, find: "/** Tells the player", replace: "let count = 0;\n/** Tells the player" }
      - { file: view.tsx, find: "setMoves((moves) => moves + 1);", replace: "setMoves(++count);" }
  - name: score-is-a-global
    loses: [model, style]
    score: [85, 93]
    hint: not in static or top-level variables
    edits:
      - { file: model.ts, find: "/** One player's game", replace: "let score = STARTING_SCORE;\n/** One player's game" }
      - { file: model.ts, find: "private score = STARTING_SCORE;", replace: "" }
      - { file: model.ts, find: "return this.score;", replace: "return score;" }
      - { file: model.ts, find: "this.score >=", replace: "score >=" }
      - { file: model.ts, find: "this.score -=", replace: "score -=" }
      - { file: model.ts, find: "this.score +=", replace: "score +=" }
      - { file: model.ts, find: "this.score <", replace: "score <" }
  - name: unused-state
    loses: [compiles]
    score: [93, 97]
    hint: Leave its place empty
    edits:
      - { file: view.tsx, find: "const [, setMoves]", replace: "const [count, setMoves]" }

harmlessMutants:
  - { in: countFaces, change: "face = 1 -> face = 0", why: "No die shows a 0, so this adds a count of 0 at the end." }
  - { in: countFaces, change: "face <= 6 -> face <= 7", why: "No die shows a 7, so this adds a count of 0 at the end." }
  - in: PokerDiceGame.toggle
    change: "this.throwsTaken === 0 -> this.throwsTaken === (-1)"
    why: Between rounds all five dice count as selected anyway, and the first throw clears what was toggled.
  - { in: advice, why: "Any text beyond the score and the two labels is the student's own." }
  - { in: play, change: "moves + 1 -> moves - 1", why: "Any new value has the view drawn again." }
  - { in: play, change: "moves + 1 -> moves + 2", why: "Any new value has the view drawn again." }
  - { in: PokerDiceView, change: "useState(0) -> useState(1)", why: "The count is never shown." }
  - { in: PokerDiceView, change: "useState(0) -> useState((-1))", why: "The count is never shown." }
  - { in: PokerDiceView, change: "{1} -> {2}", why: "The layout is the student's own." }
  - { in: PokerDiceView, change: "{1} -> {0}", why: "The layout is the student's own." }
  - { in: PokerDiceView, change: "{2} -> {3}", why: "The layout is the student's own." }
  - { in: PokerDiceView, change: "{2} -> {1}", why: "The layout is the student's own." }
  - in: PokerDiceView
    change: "game.getThrowsTaken() === 0 -> game.getThrowsTaken() === (-1)"
    why: A button need not be disabled while it has nothing to do.
