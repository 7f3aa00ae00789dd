"""The public functions of the CMake package, with their arguments."""

import re
from pathlib import Path

_FUNCTION = re.compile(r"(?ms)^function\((infobind_\w+)([^)]*)\)(.*?)^endfunction")
_KEYWORDS = re.compile(r'cmake_parse_arguments\([^"]*' + r'"([^"]*)"\s*' * 3)


def functions_and_arguments(package: Path) -> list[str]:
    lines = []
    for module in sorted(package.glob("Infobind*.cmake")):
        for name, positional, body in _FUNCTION.findall(module.read_text()):
            lines.append(name + " VALUE" * len(positional.split()))
            for lists in _KEYWORDS.findall(body):
                for keywords, value in zip(lists, ("", " VALUE", " VALUE...")):
                    lines += [
                        f"{name} {k}{value}" for k in re.findall(r"\w+", keywords)
                    ]
    return lines
