"""The few words that blocks print themselves. A layout replaces them under `words`."""

WORDS = {
    "code": "Board code",
    "board": "Board",
    "name": "Name",
    "not-proven": "No answer key was found: not proven.",
    "page": "Page",
    "score": "Score",
    "seed": "Seed",
}
