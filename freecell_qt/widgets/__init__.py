"""The small toolkit that the panels and the dialogs are made of, and their theme."""
