"""A folder for each game or puzzle, with its rules, art, blocks and words."""
