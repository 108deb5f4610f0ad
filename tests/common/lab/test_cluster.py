import json

import pytest

from tests.common.lab.brains import FOLLOW, SHORT, workers, write_brain

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def address():
    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, processes=False, **options) as cluster:
        yield cluster.scheduler_address


def test_dask_gives_the_same_results_even_when_a_brain_kills_its_process(glassbox, tmp_path, address):
    mine = write_brain(
        tmp_path / "mine.py", "if view.score == view.opponent_score == 1: os._exit(1)\n" + FOLLOW
    )
    command = ("arena", "pong", mine, "medium", "-n", 8, *SHORT, "--json")
    here = json.loads(glassbox(*command, "--jobs", 1)[1])
    there = json.loads(glassbox(*command, "--scheduler", address, "--record", tmp_path / "replays")[1])
    assert here | {"seconds": 0} == there | {"seconds": 0}
    assert 0 < here["forfeits"][0] < 8
    assert len(list((tmp_path / "replays").iterdir())) == 8
    assert not workers()


def test_an_address_that_is_none_is_bad_input(glassbox):
    code, _, message = glassbox("arena", "pong", "hard", "easy", "--scheduler", "nonsense://127.0.0.1:1")
    assert (code, "No Dask scheduler answers" in message) == (2, True)
