"""How the generator's time and memory grow with ten times the input."""

import json
from collections.abc import Callable

from tools import Cost, Setup, cost_of, print_table

RUNS = 3
Rule = dict[str, object]
Input = tuple[str, list[Rule]]


def _c_declarations(count: int) -> Input:
    return "".join(
        f"#define LIMIT_{i} {i}\n"
        f"enum mode_{i} {{ FAST_{i}, EXACT_{i} }};\n"
        f"typedef struct item_{i} {{ int id; double weights[4]; }} item_{i};\n"
        f"typedef int (*visit_{i})(item_{i}* item);\n"
        f'extern "C" int walk_{i}(item_{i}* a, const float* b, visit_{i} c);\n'
        for i in range(count // 5)
    ), []


def _cpp_classes(count: int) -> Input:
    return "#include <string>\n" + "".join(
        f"namespace n {{ class Base{i} {{ public: virtual ~Base{i}();\n"
        f"  virtual int size() const; }};\n"
        f"class Item{i} : public Base{i} {{ public: Item{i}(int id = 0);\n"
        f"  std::string name() const; void link(Item{i // 2}* other); }}; }}\n"
        for i in range(count // 2)
    ), []


def _functions(count: int) -> str:
    return "".join(f'extern "C" int call_{i}(int* a);\n' for i in range(count))


def _rules_that_match(count: int) -> Input:
    rules: list[Rule] = [
        {"cppNames": f"call_{i}", "javaNames": f"run{i}"} for i in range(count)
    ]
    return _functions(count), rules


def _rules_that_miss(count: int) -> Input:
    rules: list[Rule] = [{"cppNames": f"cell_{i}", "skip": True} for i in range(count)]
    return _functions(count), rules


def _patterns(count: int) -> Input:
    rules: list[Rule] = [
        {"match": f"call_{i}[0-9]", "critical": True} for i in range(1, count)
    ]
    return _functions(10 * count), rules


KINDS: list[tuple[str, Callable[[int], Input], int]] = [
    ("C declarations", _c_declarations, 5000),
    ("C++ classes", _cpp_classes, 200),
    ("Functions, each with a rule", _rules_that_match, 5000),
    ("Functions, each with a misspelt rule", _rules_that_miss, 2000),
    ("`match` rules, each for ten functions", _patterns, 200),
]


def _cost(setup: Setup, source: Input) -> Cost:
    header, rules = source
    folder = setup.empty_folder("growth")
    (folder / "input.h").write_text(header)
    preset = {"target": "bench.Input", "platform": {"include": "input.h"}}
    (folder / "preset.json").write_text(json.dumps(preset | {"rules": rules}))
    return cost_of(
        setup.uncached("generate", folder / "preset.json", "-o", folder / "out")
    )


def _row(
    setup: Setup, name: str, make: Callable[[int], Input], count: int
) -> list[str]:
    runs = [[_cost(setup, make(n)) for n in (count, 10 * count)] for _ in range(RUNS)]
    small, large = (min(costs, key=lambda c: c.seconds) for costs in zip(*runs))
    return [
        name,
        f"{count:,}",
        f"{small.seconds:.2f}",
        f"{large.seconds / small.seconds:.1f}",
        f"{small.peak_megabytes:.0f}",
        f"{large.peak_megabytes / small.peak_megabytes:.1f}",
    ]


def measure_growth(setup: Setup) -> None:
    print_table(
        "`generate` at ten times the input",
        ["Input", "Count", "Seconds", "Growth", "Peak MB", "Growth"],
        (_row(setup, *kind) for kind in KINDS),
    )
