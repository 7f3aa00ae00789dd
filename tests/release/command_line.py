"""The program's commands and flags, as its help lists them."""

import re
from pathlib import Path

from product import run


def _section(help_text: str, heading: str) -> list[str]:
    """The first column of each entry under a heading."""
    section = re.search(rf"(?ims)^{heading}:\n(.*?)(^$|\Z)", help_text)
    return re.findall(r"(?m)^  (\S+(?: \S+)*)", section[1]) if section else []


def _flags(help_text: str) -> list[str]:
    lines = []
    for entry in _section(help_text, "Options"):
        names, *words = entry.removesuffix(" REQUIRED").split()
        value = " VALUE..." if "..." in words else " VALUE" if words else ""
        lines += [name + value for name in names.split(",")]
    return lines


def commands_and_flags(program: Path) -> list[str]:
    overview = run(program, "--help")
    lines = _flags(overview)
    for command in _section(overview, "Subcommands"):
        flags = _flags(run(program, command, "--help"))
        lines += [command, *(f"{command} {flag}" for flag in flags)]
    return lines
