"""One solution of an exact-cover problem with no colours, by CP-SAT: cpsat_cover.py SECONDS.

For each path on standard input, prints 1, 0 or ? and the CPU time of the solver alone.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model


def model_of(path: Path) -> cp_model.CpModel:
    items, *options = (line for line in path.read_text().splitlines() if line[0] != "|")
    primary, _, secondary = items.partition(" | ")
    bounds = dict.fromkeys(secondary.split(), (0, 1))
    for word in primary.split():
        times, _, name = word.rpartition("|")
        limits = [int(limit) for limit in (times or "1").split(":")]
        bounds[name] = limits[0], limits[-1]
    model = cp_model.CpModel()
    holders: dict[str, list[cp_model.IntVar]] = {name: [] for name in bounds}
    for option in options:
        is_chosen = model.NewBoolVar("")
        for name in option.split():
            holders[name].append(is_chosen)
    for name, (least, most) in bounds.items():
        if most > 1:
            model.AddLinearConstraint(cp_model.LinearExpr.Sum(holders[name]), least, most)
        else:
            (model.AddExactlyOne if least else model.AddAtMostOne)(holders[name])
    return model


def main() -> None:
    for line in sys.stdin:
        model = model_of(Path(line.rstrip("\n")))
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = 2
        solver.parameters.max_time_in_seconds = float(sys.argv[1])
        start = time.process_time()
        status = solver.Solve(model)
        answer = {cp_model.OPTIMAL: "1", cp_model.INFEASIBLE: "0"}.get(status, "?")
        print(answer, time.process_time() - start, flush=True)


if __name__ == "__main__":
    main()
