"""What a binding adds to the start of a program."""

from collections.abc import Mapping
from statistics import median
from typing import TypeVar

from contenders import SOURCES, Contender, infobind_contenders
from tools import Command, Setup, cost_of, print_table, run

STARTS = 21
FEW, MANY = 10, 10_000
Key = TypeVar("Key")


def _added_ms(pairs: Mapping[Key, tuple[Command, Command]]) -> dict[Key, str]:
    """How much longer the second program of each pair takes. They all take turns."""
    added: dict[Key, list[float]] = {key: [] for key in pairs}
    for _ in range(STARTS):
        for key, (without, loaded) in pairs.items():
            base = cost_of(without).seconds
            added[key].append(cost_of(loaded).seconds - base)
    return {key: f"{1000 * median(times):.0f}" for key, times in added.items()}


def measure_loading(contenders: list[Contender]) -> None:
    def pair(contender: Contender, mode: str) -> tuple[Command, Command]:
        program = [*contender.java, "FirstCall"]
        return [*program, "none"], [*program, mode]

    pairs = {"Hand JNI": pair(contenders[0], "hand")}
    pairs |= {contender.name: pair(contender, "contender") for contender in contenders}
    added = _added_ms(pairs)
    print_table("Loading", ["", *added], [["Added, ms", *added.values()]])


def _binding_of(setup: Setup, functions: int) -> list[Contender]:
    folder = setup.empty_folder(f"start{functions}")
    header = folder / "start.h"
    header.write_text(
        "struct point { int x; };\n"
        + "".join(
            f"inline int add{i}(int a, int b) {{ return a + b; }}\n"
            for i in range(functions)
        )
    )
    run([setup.infobind, "build", header, "--target=bench.Sums", "-o", folder / "out"])
    return infobind_contenders(setup, folder, [SOURCES / "infobind/Start.java"])


def measure_first_uses(setup: Setup) -> None:
    few, many = _binding_of(setup, FEW), _binding_of(setup, MANY)
    steps = {
        f"One call, of {FEW} functions": (few, "none", "call"),
        f"One call, of {MANY:,} functions": (many, "none", "call"),
        "Then making a struct": (few, "call", "struct"),
        "Then setting a field": (few, "struct", "field"),
    }
    added = _added_ms(
        {
            (label, one.name): (
                [*one.java, "Start", before],
                [*one.java, "Start", step],
            )
            for label, (contenders, before, step) in steps.items()
            for one in contenders
        }
    )
    print_table(
        "First uses",
        ["Added, ms", *(one.name for one in few)],
        ([label, *(added[label, one.name] for one in few)] for label in steps),
    )
