"""Rules, generators, checks and playtests. Nothing here knows about paper."""
