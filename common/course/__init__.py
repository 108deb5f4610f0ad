"""The course: its lessons as data, a student's files, and marking them by what they do."""
