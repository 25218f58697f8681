"""The cards on the screen, and the hands and keys that move them."""
