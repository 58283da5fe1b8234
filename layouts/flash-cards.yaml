# Flash cards from any list: printkit build flash-cards --data words.xlsx
printkit: 1
title: Flash cards
about: Your words or sums as cards, with the first column on the front and the second on the back.
players: 1 or more
minutes: 5 to 10
needs: [scissors or a paper cutter]

options:
  card:
    default: poker
    label: Card size
    help: "Or your own, such as 90x60mm"
    labels: {poker: Playing card, bridge: Narrow playing card, index: Index card}
    advanced: true
  title: {default: "", label: Title, help: A small heading on each front}
  color:
    default: ""
    label: Color of the fronts
    labels: {"": None, red: Red, orange: Orange, yellow: Yellow, green: Green, blue: Blue, purple: Purple, pink: Pink}
    advanced: true
  border: {default: false, label: Frame on each card, advanced: true}
  front: {default: auto, label: Column on the front, help: By name or number}
  back: {default: auto, label: Column on the back, help: "By name or number, or none"}
list-options: true

sections:
  - name: cards
    label: Flash cards
    blocks:
      - cards:
          size: $card
          title: $title
          color: $color
          border: $border
          columns: [$front, $back]
          front:
            - entry: ${1}
          # The question mark lets the table have no second column.
          back:
            - entry: ${2?}
          # A sample, for when there is no --data.
          data:
            - [habitat, The place where a plant or an animal lives]
            - [predator, An animal that hunts other animals]
            - [nocturnal, Awake at night and asleep by day]
            - [migrate, To travel far when the season changes]
            - [hibernate, To sleep through the winter]
            - [herbivore, An animal that eats only plants]
            - [🐸, amphibian]
            - [🐢, reptile]
            - [🐝, insect]
