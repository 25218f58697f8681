"""Small aids to working with Qt: threads, event handlers and files."""
