WORDS = {"i-have": "I have", "who-has": "Who has …?"}
