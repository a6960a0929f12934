# What students' own tests are run against, in a course that sets studentTests.
formatVersion: 1

variants:
  - name: only words, typed exactly
    edits:
      - { find: "text.trim().toLowerCase()", replace: "text" }
      - { find: ' || typed === "1"', replace: "" }
      - { find: ' || typed === "2"', replace: "" }
      - { find: ' || typed === "3"', replace: "" }
  - name: only words, in any case
    edits:
      - { find: ' || typed === "1"', replace: "" }
      - { find: ' || typed === "2"', replace: "" }
      - { find: ' || typed === "3"', replace: "" }
  - name: only numbers
    edits:
      - { find: 'typed === "rock" || ', replace: "" }
      - { find: 'typed === "paper" || ', replace: "" }
      - { find: 'typed === "scissors" || ', replace: "" }
  - name: play prints the game
    edits:
      - { find: "    console.log(`Computer's move: ${match.getComputerMove()}`);\n    printOutcome(outcome);\n", replace: "" }
      - { find: "const outcome = match.play(move);", replace: "match.play(move);" }
      - { find: "    return outcome;", replace: "    console.log(`Computer's move: ${this.computerMove}`);\n    printOutcome(outcome);\n    return outcome;" }
  - { name: "rock, scissors, paper", edits: [{ find: '["rock", "paper", "scissors"]', replace: '["rock", "scissors", "paper"]' }] }
  - { name: "paper, rock, scissors", edits: [{ find: '["rock", "paper", "scissors"]', replace: '["paper", "rock", "scissors"]' }] }
  - { name: "paper, scissors, rock", edits: [{ find: '["rock", "paper", "scissors"]', replace: '["paper", "scissors", "rock"]' }] }
  - { name: "scissors, rock, paper", edits: [{ find: '["rock", "paper", "scissors"]', replace: '["scissors", "rock", "paper"]' }] }
  - { name: "scissors, paper, rock", edits: [{ find: '["rock", "paper", "scissors"]', replace: '["scissors", "paper", "rock"]' }] }

rules:
  - title: parseMove knows each of the three moves
    faults:
      - { name: paper is read as rock, find: 'return "paper";', replace: 'return "rock";' }
      - { name: scissors is read as paper, find: 'return "scissors";', replace: 'return "paper";' }
  - title: parseMove refuses what is not a move
    faults:
      - { name: other words are taken for a move, find: "  return undefined;", replace: '  return /^(?!rock$|paper$|scissors$)[a-z]{2,}$/.test(text) ? "rock" : undefined;' }
      - { name: numbers out of range are taken for a move, find: "  return undefined;", replace: '  return /^(-\d+|[04-9]|\d\d+)$/.test(typed) ? "rock" : undefined;' }
      - { name: an empty line is taken for a move, find: "  return undefined;", replace: '  return typed === "" ? "rock" : undefined;' }
      - { name: a sentence that holds a move is taken for it, find: "  return undefined;", replace: '  return MOVES.find((move) => typed.includes(" ") && typed.includes(move));' }
      - { name: a name that every object has is taken for a move, find: "  return undefined;", replace: '  return text in {} ? "rock" : undefined;' }
  - title: randomMove gives each of the three moves
    faults:
      - { name: one move never comes, find: "Math.floor(Math.random() * MOVES.length)", replace: "Math.min(1, Math.floor(Math.random() * MOVES.length))" }
  - title: judge knows who beats whom
    faults:
      - { name: paper loses to rock, find: 'first === "paper" && second === "rock"', replace: "false" }
      - { name: scissors lose to paper, find: 'first === "scissors" && second === "paper"', replace: "false" }
      - { name: the player never loses, find: '"win" : "lose"', replace: '"win" : "win"' }
      - { name: a tie is a loss, find: 'return "tie";', replace: 'return "lose";' }
  - title: play judges the player's move against the computer's
    faults:
      - { name: play judges from the computer's side, find: "judge(move, this.computerMove)", replace: "judge(this.computerMove, move)" }
  - title: A match ends at two wins or two losses, and a tie is played again
    faults:
      - { name: the match ends after one win, find: "wins === GAMES_TO_WIN", replace: "wins === 1" }
      - { name: the match ends after one loss, find: "losses === GAMES_TO_WIN", replace: "losses === 1" }
      - { name: a tie ends the match, find: "this.draws++;", replace: "this.draws++;\n      this.losses = GAMES_TO_WIN;" }
  - title: After bad input, main asks again
    faults:
      - { name: bad input ends the match, find: "    const move = askForMove(match.getTotalGames() + 1);", replace: "    const move = parseMove(readLine(\"Enter your move: \"));\n    if (move === undefined) return;" }
