# Two copies of two mazes each: the mark, who sets out, and a digest of the passages and the path.
# Never edit this file to make a test pass.
- level: easy
  shape: square
  seed: 1
  mazes: [TP9TW rabbit a1d56cb7, JW9MN rocket cbc991e0, JC6WW rocket 2fbd2ebd, CN2NX rabbit 48cd66bf]
- level: easy
  shape: circle
  seed: 2
  mazes: [KK2NK bee fbe5b442, WX2PC mouse 2ebf6e58, HN2RR bee 12b12dc6, MJ9CT rocket ced28c27]
- level: medium
  shape: square
  seed: 3
  mazes: [KT2PW bee 4d96e6ff, XK2TK mouse 9208308a, WH9CR rocket d5784335, CX2KC bee 6e9434bd]
- level: medium
  shape: circle
  seed: 4
  mazes: [MK2NH rocket be554332, WT9KR mouse aff1937d, XR2XW bee 434711bc, HX7RJ rabbit 5d49b945]
- level: hard
  shape: square
  seed: 5
  mazes: [NC2RJ rocket 9fe33439, JN2CX rabbit 5acacc94, NJ6RC mouse d4de3970, KJ6HK rocket 5fa83a5e]
- level: hard
  shape: circle
  seed: 6
  mazes: [WT6RH rocket 690c9c84, MH7NR rabbit ebbac40a, RR6CW bee beecd4f1, CR9NX rocket 1906d1a7]
