"""What lies in the main window around the cards: bars, notices and panels."""
