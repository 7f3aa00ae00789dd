"""Binds seeded random C++ headers, and checks from Java that values survive the round trip.

Usage: random_headers.py INFOBIND JAVA FIRST_SEED COUNT
"""

import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

# Java's keywords, the methods of Pointer and Object, and names that generated code uses itself.
MEMBER_NAMES = [
    "value",
    "native",
    "final",
    "package",
    "import",
    "interface",
    "synchronized",
    "transient",
    "boolean",
    "byte",
    "null",
    "var",
    "record",
    "position",
    "limit",
    "capacity",
    "address",
    "close",
    "fill",
    "zero",
    "wait",
    "notify",
    "hashCode",
    "toString",
    "clone",
    "equals",
    "put",
    "isNull",
    "getPointer",
    "memset",
    "finalize",
    "get",
    "size",
    "self",
    "result",
    "stage",
    "error",
    "größe",
    "x$y",
    "Glue",
    "Casts",
    "Stage",
]
CLASS_NAMES = [
    "String",
    "Object",
    "Pointer",
    "Class",
    "Override",
    "Iterator",
    "Integer",
    "Glue",
    "Casts",
    "Instances",
    "Spans",
    "Boxes",
    "Layout",
    "Fields",
    "Handle",
    "Throwable",
    "Deprecated",
    "BytePointer",
    "java",
    "org",
    "Random",
    "instanceof",
    "Größe",
    "Node",
    "Widget",
]


@dataclass(frozen=True)
class Value:
    cpp: str
    # As a parameter. It decides which overloads clash.
    java: str
    bits: int = 0


NUMBERS = [
    Value("bool", "boolean", 1),
    *(Value(cpp, "byte", 8) for cpp in ("char", "signed char", "unsigned char")),
    *(Value(cpp, "short", 16) for cpp in ("short", "unsigned short")),
    Value("char16_t", "char", 16),
    *(Value(cpp, "int", 32) for cpp in ("int", "unsigned", "wchar_t")),
    *(Value(cpp, "long", 64) for cpp in ("long", "unsigned long long", "std::size_t")),
    Value("float", "float"),
    Value("double", "double"),
]
TEXT = Value("std::string", "String")
NUMBER_LIST = Value("std::vector<int>", "int[]")


@dataclass
class Class:
    name: str
    bases: list["Class"]
    fields: list[tuple[str, Value]] = field(default_factory=list)

    def ancestors(self) -> list["Class"]:
        return [self] + [above for base in self.bases for above in base.ancestors()]


class Case:
    """One header, and the Java statements that check its binding."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.header = ["#include <cstddef>", "#include <string>", "#include <vector>"]
        self.checks: list[str] = []
        self.values = [*NUMBERS, TEXT, NUMBER_LIST]
        self.classes: list[Class] = []
        self.virtual_bases: set[str] = set()
        self.header.append("namespace outer::inner {")
        self.add_aliases()
        for name in self.random.sample(CLASS_NAMES, 8):
            self.add_class(name)
        self.header += self.functions(None, self.random.sample(MEMBER_NAMES, 6))
        self.header.append("}")

    def add_aliases(self) -> None:
        for index in range(6):
            named = self.random.choice(self.values)
            name = f"Alias{index}"
            if named.bits > 1 and named.java != "char" and self.random.random() < 0.4:
                self.header.append(
                    f"enum class {name} : {named.cpp} {{ first{index} }};"
                )
                if named.cpp.startswith("Alias"):
                    self.header[-1] = f"using {name} = {named.cpp};"
            else:
                self.header.append(f"typedef {named.cpp} {name};")
            self.values.append(Value(name, named.java, named.bits))

    def sample(self, value: Value) -> str:
        if value.java == "boolean":
            return self.random.choice(["true", "false"])
        if value.bits:
            edge = 1 << (value.bits - 1)
            number = self.random.choice(
                [-edge, edge - 1, -1, self.random.randrange(-edge, edge)]
            )
            return f"({value.java}) {number}L"
        if value.java == "String":
            pieces = ["a", "\\u00e9", "\\ud83d\\ude00", "\\\\", " ", "long" * 9]
            return (
                '"'
                + "".join(self.random.choices(pieces, k=self.random.randrange(5)))
                + '"'
            )
        if value.java == "int[]":
            numbers = [
                str(self.random.randrange(-99, 99))
                for _ in range(self.random.randrange(4))
            ]
            return "new int[] {" + ", ".join(numbers) + "}"
        return f"({value.java}) {self.random.choice([-0.0, 1e-30, self.random.uniform(-9, 9)])}"

    def qualified(self, value: Value) -> str:
        return self.random.choice(["{}", "const {}", "const {}&", "{}&&"]).format(
            value.cpp
        )

    def functions(self, owner: Class | None, names: list[str]) -> list[str]:
        """Overloads that each return one of their arguments."""
        lines = []
        for name in names:
            # One arity each, two apart, so that a default argument makes no call ambiguous.
            for arity in self.random.sample([1, 3, 5], self.random.randint(1, 3)):
                values = self.random.choices(self.values, k=arity)
                # Overloads pair the forms of their parameters by position.
                if any(value.java == "String" for value in values):
                    values = [
                        TEXT if value.java == "int[]" else value for value in values
                    ]
                lines.append(self.function(owner, name, values))
        return lines

    def function(self, owner: Class | None, name: str, values: list[Value]) -> str:
        names = self.random.sample(MEMBER_NAMES, len(values))
        parameters = [
            f"{self.qualified(v)} {n}" for v, n in zip(values, names, strict=True)
        ]
        arguments = [self.sample(value) for value in values]
        chosen = self.random.randrange(len(values))
        calls = [arguments]
        if chosen < len(values) - 1 and self.random.random() < 0.4:
            parameters[-1] += " = {}"
            calls.append(arguments[:-1])
        before, after = "inline ", ""
        if owner:
            before, after = self.random.choice(
                [("", ""), ("", " const"), ("static ", "")]
            )
        after += self.random.choice(["", " noexcept"])
        where = f'"{owner.name}"' if owner else "null"
        for call in calls:
            listed = ", ".join(call)
            self.checks.append(
                f'same({arguments[chosen]}, call({where}, "{name}", new Object[] {{{listed}}}));'
            )
        head = f"{before}{values[chosen].cpp} {name}({', '.join(parameters)}){after}"
        return f"{head} {{ return {names[chosen]}; }}"

    def choose_bases(self) -> list[Class]:
        """Bases that share only virtual ancestors, so that every cast is unambiguous."""
        bases: list[Class] = []
        for base in self.random.sample(self.classes, min(len(self.classes), 3)):
            taken = {above.name for chosen in bases for above in chosen.ancestors()}
            shared = taken & {above.name for above in base.ancestors()}
            is_related = base.name in taken or any(
                chosen in base.ancestors() for chosen in bases
            )
            if (
                not is_related
                and shared <= self.virtual_bases
                and self.random.random() < 0.6
            ):
                bases.append(base)
        return bases

    def add_class(self, name: str) -> None:
        owner = Class(name, self.choose_bases())
        if not owner.bases and self.random.random() < 0.5:
            self.virtual_bases.add(name)
        # A member may be named like a class, but not like its own or one that it must spell.
        names = self.random.sample([n for n in MEMBER_NAMES if n not in CLASS_NAMES], 5)
        owner.fields = [
            (member, self.random.choice(self.values)) for member in names[:2]
        ]
        bases = ", ".join(
            ("virtual " if base.name in self.virtual_bases else "") + base.name
            for base in owner.bases
        )
        self.header.append(f"struct {name}{' : ' + bases if bases else ''} {{")
        if self.random.random() < 0.5:
            self.header.append(f"virtual ~{name}() = default;")
        self.header += [f"{value.cpp} {member}{{}};" for member, value in owner.fields]
        self.header += self.functions(owner, names[2:])
        self.header.append("};")
        for member, value in owner.fields:
            holder = self.random.choice(["const {}& o", "{}& o", "{} o"]).format(
                f"struct {name}"
            )
            self.header.append(f"inline {value.cpp} read_{name}_{member}({holder}) {{")
            self.header.append(f"  return o.{member};\n}}")
        self.classes.append(owner)
        self.check_fields(owner, owner, [])

    def check_fields(self, whole: Class, part: Class, path: list[str]) -> None:
        """Writes each base's fields from Java, and reads them in Java and in C++."""
        for member, value in part.fields:
            way = ", ".join(f'"{step}"' for step in [whole.name, *path])
            self.checks.append(f'field("{member}", {self.sample(value)}, {way});')
        for base in part.bases:
            self.check_fields(whole, base, [*path, base.name])


def run(infobind: str, java: str, seed: int, folder: Path) -> int:
    case = Case(seed)
    header = folder / "random.h"
    header.write_text("\n".join(case.header) + "\n", encoding="utf-8")
    source = folder / "RoundTrip.java"
    driver = Path(__file__).with_name("RoundTrip.java").read_text(encoding="utf-8")
    checks = "\n    ".join(case.checks).encode("ascii", "backslashreplace").decode()
    source.write_text(
        driver.replace("// CHECKS", checks.replace("\\x", "\\u00")), encoding="utf-8"
    )
    output = folder / "out"
    for command in (
        [
            infobind,
            "build",
            str(header),
            "--target",
            "seeded.Library",
            "--strict",
            "-o",
            str(output),
        ],
        [
            java,
            "-Xcheck:jni",
            f"-Dorg.infobind.cachedir={folder}",
            "-cp",
            f"{output}/*",
            str(source),
        ],
    ):
        if subprocess.run(command, check=False).returncode != 0:
            print(
                f"Seed {seed} failed on this header:\n{header.read_text(encoding='utf-8')}"
            )
            return 1
    print(f"Seed {seed}: {len(case.checks)} checks passed")
    return 0


def main() -> int:
    infobind, java, first, count = sys.argv[1:]
    failures = 0
    for seed in range(int(first), int(first) + int(count)):
        with tempfile.TemporaryDirectory() as folder:
            failures += run(infobind, java, seed, Path(folder))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
