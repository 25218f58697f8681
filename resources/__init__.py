"""Cards, icons, sounds, translations and help, installed as `freecell_qt.resources`."""
