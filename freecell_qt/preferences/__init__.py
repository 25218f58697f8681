"""The options, and the file that keeps them."""
