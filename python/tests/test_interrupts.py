"""Each of these calls would take hours. A second thread, which needs the GIL, presses Ctrl-C."""

import subprocess
import sys

import pytest

SCRIPT = """
import os, signal, threading, time, deduce

def interrupt(started):
    while time.process_time() < started + 0.5:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits none
start = deduce.Game("mastermind", length=5, colors=7).position()
letters = "the quick brown fox jumps over the lazy dog and runs far away home again"
threading.Thread(target=interrupt, args=[time.process_time()]).start()
try:
    {}
except KeyboardInterrupt:
    print("interrupted", start.after("11223:4A0B").hint(1)[0].proven)
"""


@pytest.mark.parametrize("call", [
    "start.solve()",
    "start.hint(effort='max')",
    "start.rate('11223', effort='max')",
    "start.after('11223:0A1B').review(effort='max')",
    "deduce.Game(boards=8).position().simulate(games=100_000)",
    "start.simulate(lambda position: position.hint(effort='max')[0].guess)",
    "deduce.count_anagrams(letters)",
    "deduce.anagrams(letters, None, max_words=5)",
])
def test_control_c_stops_a_long_call_and_the_package_goes_on(call):
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT.format(call)], timeout=300)
    assert printed == b"interrupted True\n"
