"""Wall Off!: random boards, each checked, and their answer keys."""
