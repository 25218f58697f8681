"""What each step of a game cost, and why. docs/study.md explains the figures and the reasons."""
