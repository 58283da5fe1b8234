"""The parts that activities share, such as a word list, a pupil's sheet and a card game."""
