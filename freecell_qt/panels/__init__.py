"""Dialogs, and the panels around the table."""
