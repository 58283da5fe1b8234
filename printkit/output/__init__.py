"""What finished sheets are written as."""
