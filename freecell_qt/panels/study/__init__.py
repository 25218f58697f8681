"""The panel of the study board, and its parts."""
