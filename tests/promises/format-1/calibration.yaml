# What "printkit calibrate" prints.
printkit: 1
title: Printer check
sections:
  - name: calibration
    orientation: portrait
    blocks:
      - calibration:
          front: |
            ## Do backs meet fronts?
            1. Print this on both sides, at **actual size**, just as you will print your cards.
            2. Check the ruler in the margin with a real one.
            3. Turn the sheet over, and go on there.
          back: |
            ## Hold this side up to the light
            1. The cross shows through. Read where it passes the scale **X**, and then the scale **Y**.
            2. Give the two numbers with every build. If X is 1.5 and Y is −2, add: **--back-offset 1.5,-2**
            3. To keep them, put them in the variable PRINTKIT_BACK_OFFSET.

            To check, print this sheet with your offset: both lines should pass through 0. If not, add what you read to the offset.
