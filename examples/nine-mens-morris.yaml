# A board of points and lines. A line is the cells that it runs through, as column,row.
printkit: 1
title: Nine men's morris
sections:
  - name: board
    blocks:
      - text: "# Nine men's morris"
      - board:
          outline: false
          legend: {o: {spot: yellow, size: 13mm}}
          map: |
            o _ _ o _ _ o
            _ o _ o _ o _
            _ _ o o o _ _
            o o o _ o o o
            _ _ o o o _ _
            _ o _ o _ o _
            o _ _ o _ _ o
          lines:
            - 0,0 6,0 6,6 0,6 0,0
            - 1,1 5,1 5,5 1,5 1,1
            - 2,2 4,2 4,4 2,4 2,2
            - 3,0 3,2
            - 3,4 3,6
            - 0,3 2,3
            - 4,3 6,3
      - row:
          - text: |
              1. Two players have nine men each. Take turns to put one on a free spot.
              2. When all are placed, take turns to slide one along a line to the next free spot.
              3. Three of your men on a straight line are a **mill**.
          - text: |
              4. Whenever you close a mill, take one of the other player's men. Take it from a mill only if there is no other.
              5. You win when the other player has only two men left, or cannot move.
  - name: men
    blocks:
      - text: "## The men\nGlue this sheet on card, and cut out nine men for each player."
      - pieces: {size: 18mm, labels: ":moon:", colors: white, count: 9}
      - pieces: {size: 18mm, labels: ":star:", colors: black, count: 9}
