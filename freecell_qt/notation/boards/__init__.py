"""From the lines of a board to its position.

`gathering` finds the lines. Each form in `columns`, `rows` and `top_row` then offers the positions
that those lines could mean, with its evidence, and `offers.best` keeps the best supported.
"""
