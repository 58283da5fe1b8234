# The marks of two copies of each quiz. A mark is a digest of the questions, their choices and their help.
# Never edit this file to make a test pass.
- seed: 1
  options: {}
  marks: [CP2WH, KW6NX]
- seed: 2
  options: {kind: choice, level: easy, take: 8}
  marks: [TH6WT, TK9TJ]
- seed: 3
  options: {kind: choice, ask: both}
  marks: [HK7MM, RM2NP]
- seed: 4
  options: {kind: choice, level: hard}
  marks: [WJ9WX, NT7JH]
- seed: 5
  facts: times:3,4
  options: {kind: choice, level: hard}
  marks: [PX7JR, PK2RP]
