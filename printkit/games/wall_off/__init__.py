"""Wall Off!: boards, their codes, their checks and their answer keys."""
