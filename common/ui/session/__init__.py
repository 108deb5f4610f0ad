"""One sitting at a match, apart from how it is drawn: who plays, the recording, reruns and records."""
