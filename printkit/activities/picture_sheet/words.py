WORDS = {
    "no-picture": "no picture",
    "topic-animals": "Animals",
    "topic-food": "Food",
    "topic-colors": "Colors",
}
