"""The games on disk: one SQLite file, and the questions asked of it. No Qt."""
