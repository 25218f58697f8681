"""The course: lessons that are read from files, and the exercises that they set."""
