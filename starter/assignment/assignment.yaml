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
