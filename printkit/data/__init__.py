"""What a layout takes from other files: tables and pictures."""
