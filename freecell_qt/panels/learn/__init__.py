"""The side panel of the lessons."""
