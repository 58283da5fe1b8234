WORDS = {
    "skill-add": "Adding three numbers in the head, with sums from 3 to 18",
    "skill-chance": "Judging chances: middle sums come up far more often than 3 or 18",
    "strategy": "Each player names the target with the best expected gain.",
    "goal": "Pieces to win",
}
