# The cards and calls that release 0.1.0 dealt. A slash divides the rows of a card.

the stored pack:
  stored: bingo.yaml
  choices: {seed: 7, options: {cards: 4}}
  deal:
    cards:
      - 🐍 🐝 🐎 🦀 / 🐘 🐌 🐋 🦉 / 🐁 🦆 🐑 🐢 / 🐧 🦒 🐙 🐪
      - 🐑 🐘 🐄 🐁 / 🐢 🐖 🐎 🐌 / 🦉 🐇 🐟 🐈 / 🐸 🦀 🐕 🦋
      - 🐄 🐟 🐙 🐍 / 🐇 🐈 🐋 🐪 / 🐧 🦋 🦆 🐸 / 🦒 🐕 🐖 🐝
      - 🦒 🦀 🐟 🐈 / 🐄 🐌 🐸 🐇 / 🐢 🐑 🐝 🐍 / 🐘 🦆 🐪 🐎
    calls:
      - 🐌 🐖 🐙 🐁 🦒 🦆 🦉 🐸 🐈 🐪 🐢 🐋 🐍 🐇 🐘 🦀 🐎 🐝 🐕 🦋 🐧 🐟 🐄 🐑
    wins:
      - [15, 16, 12, 17]

five by five with a free center:
  stored: times-bingo.yaml
  choices: {seed: Class 4b}
  deal:
    cards:
      - 42 12 63 40 64 / 15 27 30 20 54 / 24 28 Free 45 56 / 14 21 18 81 32 / 25 35 36 16 49
      - 28 16 45 12 14 / 36 21 27 20 24 / 64 40 Free 42 63 / 72 48 32 56 30 / 15 35 54 81 18
      - 64 35 81 32 54 / 36 30 56 25 28 / 49 72 Free 24 15 / 48 42 45 20 63 / 40 21 16 27 18
      - 48 45 49 64 56 / 12 28 30 81 15 / 72 18 Free 25 63 / 40 21 14 42 16 / 35 36 20 32 24
      - 81 56 14 63 49 / 16 32 24 35 72 / 36 21 Free 28 64 / 15 48 25 30 40 / 12 54 18 45 27
      - 25 15 30 40 45 / 16 81 21 72 36 / 56 48 Free 54 35 / 14 20 42 32 49 / 28 63 27 24 12
    calls:
      - 35 18 45 25 16 14 27 36 32 64 15 40 28 54 72 81 12 48 20 56 49 30 24 21 42 63
    wins:
      - [19, 14, 16, 18, 17, 17]

a class set of a short list:
  choices: {seed: 3, copies: 2}
  sections:
    - blocks:
        - bingo: {cards: 5, data: [a, b, c, d, e, f, g, h, i, j, k, l]}
  deal:
    cards:
      - l b h / k c g / e f i
      - e d k / a b h / l j i
      - d h a / g c j / k f i
      - f e b / d l j / c g a
      - g c d / b i k / h e f
      - k h f / e j g / b i d
      - g b d / a j h / c i l
      - c e k / g l f / b j a
      - a l e / c d f / h k i
      - a i k / g f c / j h d
    calls:
      - l j f e g h b d c k a i
      - i a e h l d c f b g k j
    wins:
      - [7, 8, 9, 5, 6]
      - [9, 6, 7, 5, 8]
