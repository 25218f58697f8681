"""The one kind of exercise that the study, practice and the lessons share."""
