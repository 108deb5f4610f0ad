"""The seeds that a class is graded on. They are the same at every run here, and known nowhere else."""

import secrets
from collections.abc import Callable
from hashlib import sha256

from common.course.assignments.assignment import Assignment
from common.files.home import home
from common.files.store import Document, Store

LOWEST, SPAN = 2_000_000_000, 7_000_000_000
"""Above any seed that an assignment can name."""


class Grading(Document):
    secret: str = ""


def private_seed(assignment: Assignment, tell: Callable[[str], None]) -> int:
    """Each title has its own, since the replays in the feedback give it away."""
    store, fresh = Store(home() / "grading.json", Grading, tell), secrets.token_hex(16)
    if not store.value.secret:
        store.update(lambda grading: setattr(grading, "secret", grading.secret or fresh))
    digest = sha256(f"{store.value.secret} {assignment.title}".encode()).hexdigest()
    return LOWEST + int(digest, 16) % SPAN
