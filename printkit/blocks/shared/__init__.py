"""What several kinds of block have in common. One kind never imports another."""
