"""What the study board says and does. It is imported when a study or a practice first opens."""
