"""Compares libnd4j with NumPy. CTest sets the environment that it needs."""

import argparse
import ctypes
import os
import sys
import unittest
from pathlib import Path

import cases
from binding import call

SKIPPED = 77


def select_target(target: str) -> bool:
    select = ctypes.CDLL(os.environ["ND4J_SELECT_TARGET"]).select_target
    select.restype = ctypes.c_bool
    return bool(select(target.encode()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="for the CPU library: baseline, SSE4, AVX2 or AVX3")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=int, default=1, help="multiplies the number of cases")
    parser.add_argument("--files", default="test_*.py")
    options = parser.parse_args()

    if options.target and not select_target(options.target):
        print(f"skipped: this processor does not run {options.target}")
        return SKIPPED
    if options.target:
        level = {"AVX2": 2, "AVX3": 3}.get(options.target, 1)
        assert call("binaryLevel") == call("optimalLevel") == level
    cases.Case.seed = options.seed
    cases.Case.scale = options.scale
    suite = unittest.defaultTestLoader.discover(str(Path(__file__).parent), options.files)
    result = unittest.TextTestRunner(failfast=False).run(suite)
    return 0 if result.wasSuccessful() and result.testsRun > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
