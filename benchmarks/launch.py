"""Runs a command, and prints its exit code, seconds and peak memory.

A child's peak memory starts from that of its parent, so this parent is smaller than any job.
"""

import os
import sys
import time

start = time.perf_counter()
silence = (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)
_, ending, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[silence]), 0)
# On a busy machine, the processor's time is steadier than the clock's.
seconds = usage.ru_utime + usage.ru_stime if os.environ.get("CPU_TIME") else time.perf_counter() - start
print(os.waitstatus_to_exitcode(ending), seconds, usage.ru_maxrss)
