formatVersion: 1

mistakes:
  - name: biased-coin
    loses: [tossCoin]
    score: [75, 87]
    hint: below 0.5
    edits:
      - { file: my-assignment.ts, find: "< 0.5", replace: "< 0.7" }
  - name: one-toss-short
    loses: [countHeads]
    score: [75, 87]
    hint: once for each toss
    edits:
      - { file: my-assignment.ts, find: "let toss = 0", replace: "let toss = 1" }

harmlessMutants:
  - in: tossCoin
    change: "= 0.5"
    why: Either half may be heads.
