"""The arithmetic of the statistics, over the rows that `storage` gives. No Qt."""
