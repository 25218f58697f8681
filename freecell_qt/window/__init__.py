"""The application and its main window: wiring only."""
