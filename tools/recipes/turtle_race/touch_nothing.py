"""Never touches a key."""


def decide(view):
    return None
