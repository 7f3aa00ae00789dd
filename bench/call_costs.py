"""What a call, and an allocation on two threads, cost at run time."""

from dataclasses import dataclass
from statistics import median

from contenders import Contender
from tools import print_table, run

FORKS = 3
# Until a heap has been used once, the kernel's page faults cost more than the calls.
HEAP = ["-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"]


@dataclass(frozen=True)
class Case:
    key: str
    label: str
    is_charted: bool = True


CASES = [
    Case("ADD", "`add(int, int)`"),
    Case("METHOD", "Method call"),
    Case("THREE_POINTERS", "Three pointers"),
    Case("STRING", "32-character String"),
    Case("FIELD", "Field set and get"),
    Case("ELEMENT", "Element put and get"),
    Case("CREATE_AND_CLOSE", "Create and close"),
    Case("RETURNED_POINTER", "Returned pointer"),
    Case("CALLBACK", "Callback round trip"),
    Case("OVERRIDE", "Override round trip"),
    Case("INDEXER", "Element through an indexer", is_charted=False),
    Case("COPIED_ARRAY", "`const float[1000]`, copied", is_charted=False),
    Case("PINNED_SHORT_ARRAY", "`float[16]`, pinned", is_charted=False),
    Case("PINNED_LONG_ARRAY", "`float[1000000]`, pinned", is_charted=False),
]


@dataclass(frozen=True)
class Result:
    hand: float
    own: float
    ratio: float


Results = dict[str, Result]


def check(contenders: list[Contender]) -> None:
    """Fails unless every call returns what the hand-written one does."""
    for contender in contenders:
        run([*contender.java, "FirstCall", "contender"])
        for case in CASES:
            run([*contender.java, "Race", "check", case.key])


def _race(contenders: list[Contender], mode: str, key: str) -> Results:
    """The result of each contender that has the case, as medians over its JVMs."""
    forks: dict[str, list[list[float]]] = {}
    for _ in range(FORKS):
        for contender in contenders:
            if figures := run([*contender.java, *HEAP, "Race", mode, key]).split():
                forks.setdefault(contender.name, []).append([*map(float, figures)])
    return {
        name: Result(*(median(column) for column in zip(*rows)))
        for name, rows in forks.items()
    }


def _ratio(result: Result | None) -> str:
    if result is None:
        return ""
    return f"{result.ratio:.{2 if result.ratio < 10 else 0}f}"


def measure_calls(contenders: list[Contender]) -> dict[Case, Results]:
    names = [contender.name for contender in contenders]
    results = {case: _race(contenders, "time", case.key) for case in CASES}
    print_table(
        "The cost of a call, as a ratio to hand-written JNI",
        ["Case", "Hand JNI, ns", *names],
        (
            [
                case.label,
                f"{row[names[0]].hand:.1f}",
                *(_ratio(row.get(name)) for name in names),
            ]
            for case, row in results.items()
        ),
    )
    return results


def measure_threads(contenders: list[Contender]) -> None:
    row: Results = {}
    for contender in contenders:
        try:
            row |= _race([contender], "threads", "CREATE_AND_CLOSE")
        except SystemExit as failure:
            # Two threads can outrun a peer's clean-up, and fill the heap.
            if contender.name.startswith("Infobind"):
                raise
            print(f"{contender.name} is left out: {failure}")
    figures = [row[contenders[0].name].hand, *(result.own for result in row.values())]
    print_table(
        "Create and close",
        ["", "Hand JNI", *row],
        [["Throughput of two threads over one", *(f"{x:.2f}" for x in figures)]],
    )
