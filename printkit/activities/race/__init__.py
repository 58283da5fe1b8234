"""Race games on a track."""
