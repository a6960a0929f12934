formatVersion: 1

mistakes:
  - name: never-picks-scissors
    loses: [plays]
    score: [75, 87]
    hint: never
    edits:
      - file: rock-paper-scissors.ts
        find: "Math.random() * MOVES.length"
        replace: "Math.random() * 2"
  - name: rounds-the-random-number
    loses: [plays]
    score: [75, 87]
    hint: Math.round
    edits:
      - file: rock-paper-scissors.ts
        find: "Math.floor(Math.random() * MOVES.length)"
        replace: "Math.round(Math.random() * 2)"
  - name: picks-past-the-end-of-the-list
    loses: [plays]
    score: [75, 87]
    hint: counts from 0
    edits:
      - file: rock-paper-scissors.ts
        find: "Math.floor(Math.random() * MOVES.length)"
        replace: "Math.ceil(Math.random() * MOVES.length)"
  - name: judges-for-the-computer
    loses: [plays]
    score: [60, 75]
    hint: player's side
    edits:
      - file: rock-paper-scissors.ts
        find: "beats(player, computer)"
        replace: "beats(computer, player)"
  - name: forgets-that-paper-beats-rock
    loses: [plays]
    score: [75, 87]
    edits:
      - file: rock-paper-scissors.ts
        find: '(first === "paper" && second === "rock")'
        replace: '(first === "paper" && second === "paper")'
  - name: hands-judge-the-moves-in-the-wrong-order
    loses: [plays]
    score: [60, 75]
    hint: player's move first
    edits:
      - file: rock-paper-scissors.ts
        find: "judge(move, this.computerMove)"
        replace: "judge(this.computerMove, move)"
  - name: picks-once-for-the-whole-match
    loses: [plays]
    score: [60, 75]
    hint: fresh move
    edits:
      - file: rock-paper-scissors.ts
        find: "this.computerMove = randomMove();"
        replace: "this.computerMove ??= randomMove();"
  - name: prints-another-move-than-it-judged
    loses: [plays]
    score: [60, 75]
    hint: called twice
    edits:
      - file: rock-paper-scissors.ts
        find: "${match.getComputerMove()}"
        replace: "${randomMove()}"
  - name: always-plays-three-games
    loses: [plays]
    score: [75, 87]
    hint: second win
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins + losses > GAMES_TO_WIN"
  - name: stops-only-at-two-wins
    loses: [plays]
    score: [75, 87]
    hint: second loss
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins === GAMES_TO_WIN || losses < 0"
  - name: stops-after-two-games
    loses: [plays]
    score: [75, 87]
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins + losses === GAMES_TO_WIN"
  - name: counts-a-tie-as-a-loss
    loses: [plays]
    score: [75, 87]
    hint: A tie
    edits:
      - file: rock-paper-scissors.ts
        find: "this.draws++;"
        replace: "this.losses++;"
  - name: a-tie-moves-the-game-number-on
    loses: [plays]
    score: [88, 94]
    hint: A tie
    edits:
      - file: rock-paper-scissors.ts
        find: "return this.wins + this.losses;"
        replace: "return this.wins + this.losses + this.draws;"
  - name: gives-up-after-ten-ties
    loses: [plays]
    score: [88, 94]
    hint: A tie
    edits:
      - file: rock-paper-scissors.ts
        find: "!isMatchOver(match.getWins(), match.getLosses())"
        replace: "match.getDraws() < 10 && !isMatchOver(match.getWins(), match.getLosses())"
  - name: swaps-the-messages
    loses: [plays]
    score: [60, 75]
    edits:
      - file: rock-paper-scissors.ts
        find: 'console.log("You win!");'
        replace: 'console.log("Computer wins!");'
      - file: rock-paper-scissors.ts
        find: 'console.log("You lose.");'
        replace: 'console.log("Computer lost.");'
  - name: names-no-outcome-for-a-win
    loses: [plays]
    score: [88, 94]
    hint: one of these words
    edits:
      - file: rock-paper-scissors.ts
        find: '"You win!"'
        replace: '"Well done!"'
  - name: writes-loose-for-lose
    loses: [plays]
    score: [88, 94]
    hint: one of these words
    edits:
      - file: rock-paper-scissors.ts
        find: "You lose."
        replace: "You loose."
  - name: words-the-move-differently
    loses: [plays]
    score: [88, 94]
    hint: Computer's move
    edits:
      - file: rock-paper-scissors.ts
        find: "Computer's move: "
        replace: "The computer chose "
  - name: misspells-scissors
    loses: [plays]
    score: [75, 87]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "scissors" || typed === "3"'
        replace: 'typed === "sissors"'
  - name: asks-again-only-once
    loses: [bad-input]
    score: [77, 85]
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
    score: [88, 94]
    hint: message
    edits:
      - file: rock-paper-scissors.ts
        find: "    console.log(\"Sorry, but you did not enter a valid move.\");\n"
        replace: ""
  - name: throws-on-bad-input
    loses: [bad-input]
    score: [77, 85]
    edits:
      - file: rock-paper-scissors.ts
        find: 'console.log("Sorry, but you did not enter a valid move.");'
        replace: 'if (gameNumber > 0) throw new Error("Not a move.");'
  - name: takes-anything-else-for-scissors
    loses: [bad-input]
    score: [77, 85]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "scissors" || typed === "3"'
        replace: 'typed !== ""'
  - name: looks-for-the-move-inside-the-text
    loses: [bad-input]
    score: [77, 85]
    hint: includes
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "rock"'
        replace: 'typed.includes("rock")'
  - name: takes-an-empty-line-for-rock
    loses: [bad-input]
    score: [77, 85]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "rock"'
        replace: '"rock".startsWith(typed)'
  - name: has-no-upper-limit-on-numbers
    loses: [bad-input]
    score: [77, 85]
    edits:
      - file: rock-paper-scissors.ts
        find: 'typed === "3"'
        replace: "Number(typed) >= 3"
  - name: looks-the-text-up-in-an-object
    loses: [bad-input]
    score: [88, 94]
    hint: Object.hasOwn
    edits:
      - file: rock-paper-scissors.ts
        find: "  return undefined;\n"
        replace: "  const letters: Record<string, Move> = { r: \"rock\", p: \"paper\", s: \"scissors\" };\n  return letters[typed];\n"
  - name: keeps-the-score-in-a-global
    loses: [standards]
    score: [93, 97]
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
    score: [93, 97]
    edits:
      - file: rock-paper-scissors.ts
        find: "/** Says whether the first move beats the second. */\n"
        replace: ""
  - name: numbers-every-throw-as-a-round
    loses: []
    score: [100, 100]
    flag: "taken to count throws"
    edits:
      - file: rock-paper-scissors.ts
        find: "(Game ${gameNumber} of ${GAMES_IN_MATCH})"
        replace: "Round ${gameNumber}."
      - file: rock-paper-scissors.ts
        find: "return this.wins + this.losses;"
        replace: "return this.wins + this.losses + this.draws;"
  - name: never-counts-a-game
    loses: [plays]
    score: [45, 65]
    hint: "really adds 1"
    edits:
      - file: rock-paper-scissors.ts
        find: "this.wins++;"
        replace: "this.wins = this.wins++;"
      - file: rock-paper-scissors.ts
        find: "this.losses++;"
        replace: "this.losses = this.losses++;"
  - name: goes-on-until-both-have-two
    loses: [plays]
    score: [75, 87]
    hint: "wins AND losses"
    edits:
      - file: rock-paper-scissors.ts
        find: "wins === GAMES_TO_WIN || losses === GAMES_TO_WIN"
        replace: "wins >= GAMES_TO_WIN && losses >= GAMES_TO_WIN"
  - name: asks-once-for-the-whole-match
    loses: [plays]
    score: [45, 75]
    hint: "inside the loop"
    edits:
      - file: rock-paper-scissors.ts
        find: "    const move = askForMove(match.getTotalGames() + 1);\n"
        replace: ""
      - file: rock-paper-scissors.ts
        find: "  while (!isMatchOver"
        replace: "  const move = askForMove(1);\n  while (!isMatchOver"
  - name: prints-the-outcome-first
    loses: [plays]
    score: [88, 94]
    hint: "wrong way round"
    edits:
      - file: rock-paper-scissors.ts
        find: "    printOutcome(outcome);\n"
        replace: ""
      - file: rock-paper-scissors.ts
        find: "match.play(move);"
        replace: "match.play(move);\n    printOutcome(outcome);"
  - name: prints-the-outcome-first-and-drops-the-second-answer
    loses: [plays, bad-input]
    score: [70, 80]
    edits:
      - file: rock-paper-scissors.ts
        find: "    printOutcome(outcome);\n"
        replace: ""
      - file: rock-paper-scissors.ts
        find: "match.play(move);"
        replace: "match.play(move);\n    printOutcome(outcome);"
      - file: rock-paper-scissors.ts
        find: "    move = parseMove(readLine(\"Enter your move: \"));"
        replace: "    move = parseMove(readLine(\"Enter your move: \")) && \"rock\";"
  - name: names-the-computer-hal
    loses: []
    score: [100, 100]
    flag: "could mean either side"
    edits:
      - file: rock-paper-scissors.ts
        find: "\"You lose.\""
        replace: "\"HAL wins.\""
  - name: zero-quits
    loses: [bad-input]
    score: [77, 85]
    edits:
      - file: rock-paper-scissors.ts
        find: "  const typed = text.trim().toLowerCase();"
        replace: "  const typed = text.trim().toLowerCase();\n  if (typed === \"0\") process.exit();"
  - name: lets-the-computer-answer-bad-input
    loses: [bad-input]
    score: [77, 85]
    hint: "straight back to the prompt"
    edits:
      - file: rock-paper-scissors.ts
        find: "valid move.\");"
        replace: "valid move.\");\n    console.log(`Computer's move: ${randomMove()}`);"
  - name: words-slip-through-the-range-test
    loses: [bad-input]
    score: [77, 85]
    edits:
      - file: rock-paper-scissors.ts
        find: "typed === \"rock\" || typed === \"1\""
        replace: "typed === \"1\""
      - file: rock-paper-scissors.ts
        find: "typed === \"paper\" || typed === \"2\""
        replace: "typed === \"2\""
      - file: rock-paper-scissors.ts
        find: "typed === \"scissors\" || typed === \"3\""
        replace: "!(Number(typed) < 3 || Number(typed) > 3)"
  - name: main-is-not-written
    loses: [plays]
    score: [45, 65]
    hint: "not written yet"
    edits:
      - file: rock-paper-scissors.ts
        find: "  const match = new RockPaperScissors();"
        replace: "  if (GAMES_TO_WIN > 0) throw new Error(\"TODO: write main\");\n  const match = new RockPaperScissors();"
  - name: a-tie-moves-a-bare-game-number-on
    loses: [plays]
    score: [88, 94]
    hint: "same game number"
    edits:
      - file: rock-paper-scissors.ts
        find: "(Game ${gameNumber} of ${GAMES_IN_MATCH})"
        replace: "Game #${gameNumber}."
      - file: rock-paper-scissors.ts
        find: "return this.wins + this.losses;"
        replace: "return this.wins + this.losses + this.draws;"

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
