"""The application, the main window, and one controller for each group of commands.

A controller is given what it uses. It never gets the window, and never calls another controller.
"""
