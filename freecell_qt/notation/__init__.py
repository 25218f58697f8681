"""Boards and game records as text."""
