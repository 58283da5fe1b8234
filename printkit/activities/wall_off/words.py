WORDS = {
    "board": "Board",
    "code": "Board code",
    "not-proven": "No answer key was found: not proven.",
}
