"""The dialog of the statistics, and its parts."""
