"""A teacher's own assignments: one TOML file each, with bars that the work must clear."""
