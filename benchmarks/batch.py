"""One batch of searches on one core and on two, by the wall clock, starting workers included."""

from time import perf_counter

from harness import HEADER, row

import heurlab as hl

if __name__ == "__main__":
    boards = [hl.SlidingPuzzle.random((3, 3), seed=seed) for seed in range(100)]
    seconds = []
    for n_jobs in (1, 2):
        started = perf_counter()
        hl.compare(boards, ["bfs", "astar"], ["misplaced", "manhattan"], n_jobs=n_jobs)
        seconds.append(perf_counter() - started)
    print(HEADER)
    row("`compare`, 300 runs, `n_jobs=2`", "`n_jobs=1`", *seconds)
