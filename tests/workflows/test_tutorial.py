"""Follows docs/tutorial.md to the letter."""

import os
import re

from workflow import BUILD, SOURCE, Workflow

# A block after a line that ends in "`NAME`:" is a file. In a console block, "$ " starts a
# command, and the lines after it are what it prints.
BLOCK = re.compile(r"(?:`([\w./]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


class Tutorial(Workflow):
    def test_every_command_prints_what_the_page_says(self):
        self.run_tool("cmake", "--install", BUILD, "--prefix", "prefix")
        self.environment["PATH"] = f"{self.folder}/prefix/bin:{os.environ['PATH']}"
        commands = 0
        page = (SOURCE / "docs/tutorial.md").read_text(encoding="utf-8")
        for name, language, text in BLOCK.findall(page):
            if language == "console":
                for step in re.split(r"(?m)^\$ ", text)[1:]:
                    command, expected = step.split("\n", 1)
                    self.assertEqual(
                        expected, self.run_tool("sh", "-c", command), command
                    )
                    commands += 1
            elif name:
                self.write(name, text)
        self.assertGreater(commands, 5)
