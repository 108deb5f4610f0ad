"""A class's files as they were downloaded: unpacked, sorted by person, and looked over for fair play."""
