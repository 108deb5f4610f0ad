"""Gives no order at all."""


def decide(view):
    return None
