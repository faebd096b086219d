"""Times whole processes side by side."""

import os
import resource
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Timing:
    seconds: float
    peak_mib: float
    output: str
    is_capped: bool = False  # it was stopped, so its real time is longer

    def with_memory(self) -> str:
        return f"{self}, {self.peak_mib:.0f} MiB" if self.peak_mib else str(self)

    def __str__(self) -> str:
        figure = f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{1000 * self.seconds:.1f} ms"
        return f"over {figure}" if self.is_capped else figure


def run_once(
    command: Command,
    cap: float,
    stdin: Path | None = None,
    cwd: Path | None = None,
    statuses: Sequence[int] = (0,),
) -> Timing:
    with tempfile.TemporaryFile() as output, open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=output, stderr=output, cwd=cwd, process_group=0
        )
        timer = threading.Timer(cap, os.killpg, [process.pid, signal.SIGKILL])
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        timer.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode()
    if process.returncode not in statuses and seconds < cap:
        raise RuntimeError(f"{command} failed: {text[-500:]}")
    # A child starts with this process's own peak, so a figure no higher than that says nothing.
    is_known = usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Timing(seconds, usage.ru_maxrss / 1024 * is_known, text, seconds >= cap)


def cpu_time_of(
    command: Command, cap: float, stdin: Path | None = None, statuses: Sequence[int] = (0,)
) -> Timing:
    """User and system time, which a busy machine changes little. The cap is on that time too."""
    with open(stdin or os.devnull, "rb") as source:
        process = subprocess.Popen(
            command,
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            # The timer lasts through exec, and its signal ends the program.
            preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, cap),
        )
    assert process.stdout
    with process.stdout as output:
        text = output.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    is_capped = process.returncode == -signal.SIGPROF
    if process.returncode not in statuses and not is_capped:
        raise RuntimeError(f"{command} failed: {text[-500:]}")
    return Timing(cap if is_capped else usage.ru_utime + usage.ru_stime, 0, text, is_capped)


def side_by_side(
    *commands: Command,
    rounds: int = 5,
    cap: float = 20,
    pick: Callable[[list[float]], float] = statistics.median,
) -> list[Timing]:
    """Each command's median, or other pick. They take turns, so a busy spell falls on all alike.

    A command that takes over five seconds is run only once.
    """
    runs: list[list[Timing]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, done in zip(commands, runs, strict=True):
            if not done or done[0].seconds < 5:
                done.append(run_once(command, cap))
    for done in runs:
        done[0].seconds = pick([run.seconds for run in done])
    return [done[0] for done in runs]
