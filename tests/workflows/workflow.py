"""Runs the built program as a user would, in a folder outside the checkout."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["INFOBIND_BUILD_DIR"])
PROGRAM = BUILD / "bin/infobind"


class Workflow(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        self.environment = os.environ | {"XDG_CACHE_HOME": str(self.folder / "cache")}

    def run_tool(self, *command, status=0):
        """Returns standard output and standard error together."""
        done = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual(status, done.returncode, done.stdout)
        # Lines of progress depend on how busy the machine is.
        return re.sub(r"(?m)^infobind: after \d+ s: .*\n", "", done.stdout)

    def infobind(self, *arguments, status=0):
        return self.run_tool(PROGRAM, *arguments, status=status)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def read_json(self, name):
        return json.loads(re.sub(r"(?m)^\s*//.*$", "", self.read(name)))

    def evaluate(self, expression, jars="out"):
        main = "public static void main(String[] args)"
        self.write(
            "Eval.java",
            f"class Eval {{ {main} {{ System.out.print({expression}); }} }}",
        )
        return self.run_tool("java", "-cp", f"{jars}/*", "Eval.java")
