formatVersion: 1
title: Coin tosses
summary: "Functions and loops: toss a coin, and count the heads"

files:
  - name: my-assignment.ts
    declares: [tossCoin, countHeads, main]

criteria:
  - id: compiles
    title: No error and no warning
    points: 2
    compiles: true
  - id: tossCoin
    title: Heads or tails, each equally likely
    points: 2
  - id: countHeads
    title: Tosses as often as asked, and counts
    points: 3
  - id: main
    title: The whole program
    points: 2
  - id: style
    title: Comments and names
    points: 1
    lint: [header-comments, names, no-mutable-globals]

# Each check names one of these. A broken rule costs once, by its severity.
rules:
  coin: { severity: wrong, title: The coin is fair }
  count: { severity: wrong, title: Every toss is made and counted }
  result: { severity: wrong, title: The result is printed }
  playable: { severity: unplayable, title: The program runs as it was handed in, ceiling: true }
