from distributed import Client, LocalCluster

import census
import setpiece


def test_two_workers_give_the_result_of_one_process():
    local = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with local as cluster, Client(cluster) as client:
        result = census.census(250_000, 3, client)
    assert result == census.census(250_000, 3)
    most, rows = result.best
    assert result.histogram.total() == 250_000
    assert setpiece.dominoes.count(rows) == most == max(result.histogram) > 0
