# Flash cards from any list: printkit build flash-cards --data words.xlsx
printkit: 1
title: Flash cards
about: Your list as cards, with the first column on the front and the second on the back.
players: 1 or more
minutes: 5 to 10
needs: [scissors or a paper cutter]

options:
  card: {default: poker, help: "Card size: poker, bridge, index, or as 90x60mm"}
  title: {default: "", help: Small heading on each front}
  color: {default: "", help: "Color of the fronts, such as blue"}
  border: {default: false, help: A rounded frame on each card}
  front: {default: auto, help: "Column on the front, by name or number"}
  back: {default: auto, help: "Column on the back, or none"}
list-options: true

sections:
  - name: cards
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
