formatVersion: 1

mistakes:
  - name: never-picks-scissors
    loses: [plays]
    hint: never
    edits:
      - file: rock-paper-scissors.ts
        find: "Math.random() * MOVES.length"
        replace: "Math.random() * 2"
  - name: rounds-the-random-number
    loses: [plays]
    hint: Math.round
    edits:
      - file: rock-paper-scissors.ts
        find: "Math.floor(Math.random() * MOVES.length)"
        replace: "Math.round(Math.random() * 2)"
  - name: picks-past-the-end-of-the-list
    loses: [plays]
    hint: counts from 0
    edits:
      - file: rock-paper-scissors.ts
        find: "Math.floor(Math.random() * MOVES.length)"
        replace: "Math.ceil(Math.random() * MOVES.length)"
  - name: judges-for-the-computer
    loses: [plays]
    hint: player's side
    edits:
      - file: rock-paper-scissors.ts
        find: "beats(player, computer)"
        replace: "beats(computer, player)"
  - name: forgets-that-paper-beats-rock
    loses: [plays]
    edits:
      - file: rock-paper-scissors.ts
        find: '(first === "paper" && second === "rock")'
        replace: '(first === "paper" && second === "paper")'
  - name: hands-judge-the-moves-in-the-wrong-order
    loses: [plays]
    hint: player's move first
    edits:
      - file: rock-paper-scissors.ts
        find: "judge(move, this.computerMove)"
        replace: "judge(this.computerMove, move)"
  - name: picks-once-for-the-whole-match
    loses: [plays]
    hint: fresh move
    edits:
      - file: rock-paper-scissors.ts
        find: "this.computerMove = randomMove();"
        replace: "this.computerMove ??= randomMove();"
  - name: prints-another-move-than-it-judged
    loses: [plays]
    hint: called twice
    edits:
      - file: rock-paper-scissors.ts
        find: "${match.getComputerMove()}"
        replace: "${randomMove()}"
  - name: always-plays-three-games
    loses: [plays]
    hint: second win
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins + losses > GAMES_TO_WIN"
  - name: stops-only-at-two-wins
    loses: [plays]
    hint: second loss
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins === GAMES_TO_WIN || losses < 0"
  - name: stops-after-two-games
    loses: [plays]
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins + losses === GAMES_TO_WIN"
  - name: counts-a-tie-as-a-loss
    loses: [plays]
    hint: A tie
    edits:
      - file: rock-paper-scissors.ts
        find: "this.draws++;"
        replace: "this.losses++;"
  - name: a-tie-moves-the-game-number-on
    loses: [plays]
    hint: A tie
    edits:
      - file: rock-paper-scissors.ts
        find: "return this.wins + this.losses;"
        replace: "return this.wins + this.losses + this.draws;"
  - name: gives-up-after-ten-ties
    loses: [plays]
    hint: A tie
    edits:
      - file: rock-paper-scissors.ts
        find: "!isMatchOver(match.getWins(), match.getLosses())"
        replace: "match.getDraws() < 10 && !isMatchOver(match.getWins(), match.getLosses())"
  - name: swaps-the-messages
    loses: [plays]
    edits:
      - file: rock-paper-scissors.ts
        find: 'console.log("You win!");'
        replace: 'console.log("Computer wins!");'
      - file: rock-paper-scissors.ts
        find: 'console.log("You lose.");'
        replace: 'console.log("Computer lost.");'
  - name: names-no-outcome-for-a-win
    loses: [plays]
    hint: one of these words
    edits:
      - file: rock-paper-scissors.ts
        find: '"You win!"'
        replace: '"Well done!"'
  - name: writes-loose-for-lose
    loses: [plays]
    hint: one of these words
    edits:
      - file: rock-paper-scissors.ts
        find: "You lose."
        replace: "You loose."
  - name: words-the-move-differently
    loses: [plays]
    hint: Computer's move
    edits:
      - file: rock-paper-scissors.ts
        find: "Computer's move: "
        replace: "The computer chose "
  - name: misspells-scissors
    loses: [plays]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "scissors" || typed === "3"'
        replace: 'typed === "sissors"'
  - name: asks-again-only-once
    loses: [bad-input]
    hint: loop
    edits:
      - file: rock-paper-scissors.ts
        find: "  while (move === undefined) {"
        replace: "  if (move === undefined) {"
      - file: rock-paper-scissors.ts
        find: "  return move;\n"
        replace: "  return move ?? \"rock\";\n"
  - name: asks-again-without-a-word
    loses: [bad-input]
    hint: message
    edits:
      - file: rock-paper-scissors.ts
        find: "    console.log(\"Sorry, but you did not enter a valid move.\");\n"
        replace: ""
  - name: throws-on-bad-input
    loses: [bad-input]
    edits:
      - file: rock-paper-scissors.ts
        find: 'console.log("Sorry, but you did not enter a valid move.");'
        replace: 'if (gameNumber > 0) throw new Error("Not a move.");'
  - name: takes-anything-else-for-scissors
    loses: [bad-input]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "scissors" || typed === "3"'
        replace: 'typed !== ""'
  - name: looks-for-the-move-inside-the-text
    loses: [bad-input]
    hint: includes
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "rock"'
        replace: 'typed.includes("rock")'
  - name: takes-an-empty-line-for-rock
    loses: [bad-input]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "rock"'
        replace: '"rock".startsWith(typed)'
  - name: has-no-upper-limit-on-numbers
    loses: [bad-input]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "3"'
        replace: "Number(typed) >= 3"
  - name: looks-the-text-up-in-an-object
    loses: [bad-input]
    hint: Object.hasOwn
    edits:
      - file: rock-paper-scissors.ts
        find: "  return undefined;\n"
        replace: "  const letters: Record<string, Move> = { r: \"rock\", p: \"paper\", s: \"scissors\" };\n  return letters[typed];\n"
  - name: keeps-the-score-in-a-global
    loses: [standards]
    edits:
      - file: rock-paper-scissors.ts
        find: "const GAMES_IN_MATCH = 3;"
        replace: "const GAMES_IN_MATCH = 3;\nlet draws = 0;"
      - file: rock-paper-scissors.ts
        find: "  private draws = 0;\n"
        replace: ""
      - file: rock-paper-scissors.ts
        find: "this.draws++"
        replace: "draws++"
      - file: rock-paper-scissors.ts
        find: "return this.draws;"
        replace: "return draws;"
  - name: leaves-out-a-comment
    loses: [standards]
    edits:
      - file: rock-paper-scissors.ts
        find: "/** Says whether the first move beats the second. */\n"
        replace: ""

harmlessMutants:
  - { in: GAMES_IN_MATCH, why: "It is only printed, and the wording of prompts is free." }
  - { in: RockPaperScissors, change: "draws", why: "Counting the ties is optional." }
  - { in: RockPaperScissors.play, change: "this.draws++", why: "Counting the ties is optional." }
  - { in: RockPaperScissors.getTotalGames, why: "It is optional, and only numbers the prompt." }
  - { in: printOutcome, change: "dropped console.log();", why: "Blank lines make no difference." }
  - { in: printSummary, why: "The closing lines are the student's own." }
  - { in: main, change: "printSummary", why: "The closing lines are the student's own." }
  - { in: main, change: "This is a simple", why: "The greeting is the student's own." }
  - { in: main, change: "getTotalGames() + 1", why: "It only numbers the prompt, whose wording is free." }
