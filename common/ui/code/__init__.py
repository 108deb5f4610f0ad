"""The Code panel: the watched brain's source at the decision on show, to step through and to change."""
