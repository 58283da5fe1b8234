WORDS = {
    "tracing-words": "Trace each word with your pencil. Then write it yourself.",
    "tracing-name": "Trace your name with your pencil. Then write it yourself.",
}
