import os
import sys
from pathlib import Path
from subprocess import check_output

from distributed import LocalCluster

import census
import setpiece


def test_the_script_on_two_workers_gives_the_result_of_one_process():
    histogram, (most, rows) = census.census(250_000, 3)
    assert histogram.total() == 250_000
    assert setpiece.dominoes.count(rows) == most == max(histogram) > 0

    local = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with local as cluster:
        script = [sys.executable, census.__file__, "250000", "--seed", "3"]
        printed = check_output(
            [*script, "--scheduler", cluster.scheduler_address],
            env={**os.environ, "PYTHONPATH": str(Path(setpiece.__file__).parents[1])},
            text=True,
            timeout=120,
        )
    table, best = printed.split("The best board has ")
    assert dict(map(int, line.split()) for line in table.splitlines()[1:]) == histogram
    assert best == f"{most} layouts:\n{setpiece.dominoes.solve(rows)}\n"
