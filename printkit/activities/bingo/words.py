WORDS = {
    "card": "Card {number}",
    "free": "Free",
    "caller": "Caller's sheet",
    "caller-rule": "Call in this order. A full row, column or diagonal wins.",
    "first-win": "Card {card} wins first, at call {call}.",
    "call": "Call",
    "say": "Say",
    "answer": "On the cards",
    "winners": "Cards that win",
    "skill-match": "Listening, and matching what is called to what is written",
    "length-calls": ("{minutes} min\n{count} call", "{minutes} min\n{count} calls"),
    "chart-calls": "Each bar is the share of games that take so many calls until the first win.",
}
