"""Usage: launch.py TIMEOUT COMMAND...; prints the command's status, seconds and peak KiB.

Linux starts a child's `ru_maxrss` at the peak of its parent, and the harness holds gigabytes.
So commands start from this process, which holds about 8 MiB.
"""

import os
import signal
import sys
import time


def main() -> None:
    timeout, *command = sys.argv[1:]
    output_to_log = [(os.POSIX_SPAWN_DUP2, 2, 1)]
    start = time.perf_counter()
    child = os.posix_spawnp(command[0], command, os.environ, file_actions=output_to_log)
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.setitimer(signal.ITIMER_REAL, float(timeout))
    _, status, usage = os.wait4(child, 0)
    seconds = time.perf_counter() - start
    signal.setitimer(signal.ITIMER_REAL, 0)
    print(os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss)


if __name__ == "__main__":
    main()
