# What students' own tests are run against, in a course that sets studentTests. The view needs no test.
formatVersion: 1

variants:
  - name: no die is rolled before the first throw
    edits:
      - find: 'import { Die } from "rollcall/kit";'
        replace: |
          /** A die that shows 1 until it is rolled. */
          class Die {
            value = 1;

            /** Rolls it. */
            roll(): void {
              this.value = Math.floor(Math.random() * 6) + 1;
            }
          }

rules:
  - title: Only a round's first throw costs points
    faults:
      - { name: every throw costs 10 points, find: "if (this.throwsTaken === 0) this.score -= ROUND_COST;", replace: "this.score -= ROUND_COST;" }
  - title: Each hand pays what the table says
    faults:
      - { name: five of a kind pays 25, find: '"Five of a kind": 30', replace: '"Five of a kind": 25' }
      - { name: 1 to 5 is no straight, find: "faces.includes(1) && faces.includes(6)", replace: "faces.includes(1)" }
      - { name: 2 to 6 is no straight, find: "faces.includes(1) && faces.includes(6)", replace: "faces.includes(6)" }
      - { name: four of a kind pays 12, find: '"Four of a kind": 15', replace: '"Four of a kind": 12' }
      - { name: a full house pays as three of a kind, find: '"Full house": 12', replace: '"Full house": 8' }
      - { name: three of a kind pays 5, find: '"Three of a kind": 8', replace: '"Three of a kind": 5' }
      - { name: two pairs pay nothing, find: '"Two pairs": 5', replace: '"Two pairs": 0' }
      - { name: one pair pays as two, find: 'nextMost === 2 ? "Two pairs" : "Nothing"', replace: '"Two pairs"' }
      - { name: any five different faces are a straight, find: 'faces.includes(1) && faces.includes(6) ? "Nothing" : "Straight"', replace: '"Straight"' }
  - title: toggle selects and unselects a die, and a throw unselects them all
    faults:
      - { name: toggle never unselects, find: "this.selected.delete(index);", replace: "" }
      - { name: dice stay selected after a throw, find: "this.selected.clear();", replace: "" }
      - { name: toggle never selects, find: "this.selected.add(index);", replace: "" }
  - title: A throw rolls the selected dice, and no others
    faults:
      - { name: a later throw rolls no die, find: "if (this.isSelected(index)) die.roll();", replace: "if (this.throwsTaken === 0 && this.isSelected(index)) die.roll();" }
      - { name: the dice that are kept change their faces, find: "    this.selected.clear();", replace: "    this.dice = this.dice.map((die, index) => (this.isSelected(index) ? die : { value: 7 - die.value, roll() { this.value = Math.floor(Math.random() * 6) + 1; } }));\n    this.selected.clear();" }
  - title: A round has up to three throws, each of at least one die
    faults:
      - { name: there can be a fourth throw, find: "THROWS_PER_ROUND = 3", replace: "THROWS_PER_ROUND = 4" }
      - { name: there is no third throw, find: "THROWS_PER_ROUND = 3", replace: "THROWS_PER_ROUND = 2" }
      - { name: a throw needs no selected die, find: "return this.selected.size > 0;", replace: "return this.throwsTaken < THROWS_PER_ROUND;" }
  - title: scoreHand ends a round, and does nothing between rounds
    faults:
      - { name: the round goes on after scoreHand, find: "    this.throwsTaken = 0;\n", replace: "" }
      - { name: scoreHand pays between rounds, find: "if (this.throwsTaken === 0) return;", replace: "if (this.throwsTaken === 0) return void (this.score += 5);" }
  - title: The game is over between rounds, with fewer than 10 points
    faults:
      - { name: the game is never over, find: "this.throwsTaken === 0 && this.score < ROUND_COST", replace: "false" }
      - { name: a round cannot start with exactly 10 points, find: "this.score >= ROUND_COST", replace: "this.score > ROUND_COST" }
