# yaml-language-server: $schema=../../../schemas/samples.schema.json
formatVersion: 1

mistakes:
  - name: die-from-zero
    loses: [rollDie]
    score: [75, 87]
    hint: lowest and highest
    edits:
      - { file: pig.ts, find: "SIDES) + 1", replace: "SIDES)" }
  - name: rolls-again-at-twenty
    loses: [computerTurn]
    score: [75, 87]
    hint: Exactly 20 is enough
    edits:
      - { file: pig.ts, find: "points < COMPUTER_HOLDS_AT", replace: "points <= COMPUTER_HOLDS_AT" }
  - name: only-roll-rolls-again
    loses: [playerTurn]
    score: [77, 85]
    hint: Anything else means another roll
    edits:
      - { file: pig.ts, find: '!== "hold"', replace: '=== "roll"' }
  - name: computer-gets-a-last-turn
    loses: [main]
    score: [75, 87]
    hint: no more turns
    edits:
      - { file: pig.ts, find: "if (playerScore < goal)", replace: "if (computerScore < goal)" }
  - name: comment-left-out
    loses: [style]
    score: [93, 97]
    edits:
      - { file: pig.ts, find: "/** Returns a whole number from 1 to 6, each equally likely. */", replace: "" }
