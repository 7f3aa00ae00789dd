"""Binds seeded classes that hold each other, and uses them at random under AddressSanitizer.

Usage: random_lifetimes.py INFOBIND JAVA C++-COMPILER FIRST-SEED COUNT
"""

import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PREAMBLE = """
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

inline std::atomic<int>& tally() { static std::atomic<int> count; return count; }
inline int alive() { return tally(); }

class Life {
 public:
  Life() { ++tally(); }
  Life(const Life&) : Life() {}
  Life& operator=(const Life&) { return *this; }
  ~Life() { check(); mark_ = 0; --tally(); }
  void check() const { if (mark_ != 42) std::abort(); }

 private:
  volatile int mark_ = 42;
};

inline void check_text(std::string_view text) {
  if (!text.empty() && text != "some text") std::abort();
}
"""


@dataclass(frozen=True)
class Way:
    """How a class holds a T. In the texts, @ is a number that makes a name unique."""

    public: str
    private: str
    # C++ that visits what is held, and Java that makes `h` hold `t`.
    visit: str
    store: str
    # A close of the target waits, or does not matter.
    is_closable: bool = True
    # The target is copied, and so must be complete.
    is_copied: bool = False
    # The holder is guessed to point anywhere, and so may be in a cycle.
    is_hidden: bool = False


def each(members: str, pointer: str = "p") -> str:
    return f"for (auto& p : {members}) if ({pointer}) ({pointer})->check(depth);"


ONE = "if (m@) m@->check(depth);"
WAYS = [
    Way("void setM@(T* t) { m@ = t; }", "T* m@ = nullptr;", ONE, "h.setM@(t)"),
    Way(
        "void look@(const T& t) { m@ = &t; }",
        "const T* m@ = nullptr;",
        ONE,
        "h.look@(t)",
    ),
    Way(
        "void turn@(T* t) { m@[1] = m@[0]; m@[0] = t; }",
        "T* m@[2] = {};",
        each("m@"),
        "h.turn@(t)",
    ),
    Way(
        "void setAt@(int i, T* t) { m@[i] = t; }",
        "T* m@[3] = {};",
        each("m@"),
        "h.setAt@(small(), t)",
    ),
    Way(
        "void setKeyed@(int key, T* t) { m@[key] = t; }",
        "std::map<int, T*> m@;",
        each("m@", "p.second"),
        "h.setKeyed@(small(), t)",
        is_closable=False,
    ),
    Way(
        "void note@(T* t) { m@.push_back(t); }",
        "std::vector<T*> m@;",
        each("m@"),
        "h.note@(t)",
        is_closable=False,
    ),
    Way(
        "void addM@(T* t) { m@.push_back(t); }",
        "std::vector<T*> m@;",
        each("m@"),
        "h.addM@(t)",
    ),
    Way(
        "void hide@(T* t) { m@ = t; }",
        "void* m@ = nullptr;",
        "if (m@) static_cast<T*>(m@)->check(depth);",
        "h.hide@(t)",
        is_hidden=True,
    ),
    Way("T* m@ = nullptr;", "", ONE, "h.m@(t)"),
    Way("std::vector<T*> m@;", "", each("m@"), "h.m@().push_back(t)"),
    Way(
        "std::vector<T> m@;",
        "",
        "for (auto& p : m@) p.check(depth);",
        "{ if (h.m@().size() < 4) h.m@().push_back(t); else h.m@().put(h.m@().get(2), t); }",
        is_copied=True,
    ),
    Way("T m@;", "", "m@.check(depth);", "h.m@(t)", is_copied=True),
    Way(
        "void copy@(const T& t) { m@ = t; }",
        "T m@;",
        "m@.check(depth);",
        "h.copy@(t)",
        is_copied=True,
    ),
    Way(
        "void take@(T&& t) { m@ = std::move(t); }",
        "T m@;",
        "m@.check(depth);",
        "h.take@(new T(t))",
        is_copied=True,
    ),
    Way(
        "void give@(std::unique_ptr<T> t) { m@ = std::move(t); }",
        "std::shared_ptr<T> m@;",
        ONE,
        "h.give@(new T(t))",
        is_copied=True,
    ),
    Way(
        "void share@(std::shared_ptr<T> t) { m@ = t; }",
        "std::shared_ptr<T> m@;",
        ONE,
        "h.share@(t)",
        is_copied=True,
    ),
    Way(
        "void call@(const char* text) { m@ = text; }",
        'const char* m@ = "";',
        "check_text(m@);",
        'h.call@("some text")',
    ),
    Way(
        "void say@(std::string_view text) { m@.push_back(text); }",
        "std::vector<std::string_view> m@;",
        "for (auto text : m@) check_text(text);",
        'h.say@("some text")',
    ),
    Way("std::string_view m@;", "", "check_text(m@);", 'h.m@("some text")'),
    Way(
        "void count@(const int* numbers) { m@ = numbers; }",
        "const int* m@ = nullptr;",
        "if (m@ && m@[1] != 2) std::abort();",
        "h.count@(new int[] {1, 2})",
    ),
]

# The first classes point only to earlier ones, and their destructors follow the pointers. The rest
# may form cycles, which have no right order.
ORDERED = 4
CLASSES = 6


class Case:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.header = [PREAMBLE, *(f"struct C{i};" for i in range(CLASSES))]
        self.bodies: list[str] = []
        self.java: list[str] = []
        # Every way occurs in every case.
        ways = WAYS + self.random.choices(WAYS, k=6)
        owners = [
            self.random.randrange(ORDERED if way.is_hidden else 1, CLASSES)
            for way in ways
        ]
        for index in range(CLASSES):
            self.add_class(index, [n for n, o in enumerate(owners) if o == index], ways)
        self.header += self.bodies

    def add_class(self, index: int, numbers: list[int], ways: list[Way]) -> None:
        name = f"C{index}"
        public, private, visits = [], [], []
        for number in numbers:
            way = ways[number]
            is_free = index >= ORDERED and not way.is_copied
            end = CLASSES if is_free else min(index, ORDERED)
            target = f"C{self.random.randrange(ORDERED if way.is_hidden else 0, end)}"

            def fill(text: str, number: int = number, target: str = target) -> str:
                return text.replace("@", str(number)).replace("T", target)

            public.append(fill(way.public))
            private.append(fill(way.private))
            visits.append(fill(way.visit))
            closable = str(way.is_closable).lower()
            self.java.append(
                f"store({name}.class, {target}.class, {closable}, (h, t) -> {fill(way.store)});"
            )
        if index > 0:
            first = f"C{self.random.randrange(min(index, ORDERED))}"
            public.append(f"explicit {name}({first}& first) : first_(&first) {{}}")
            public.append(
                f"static std::unique_ptr<{name}> of({first}* first)"
                f" {{ return std::make_unique<{name}>(*first); }}"
            )
            private.append(f"{first}* first_ = nullptr;")
            visits.append("if (first_) first_->check(depth);")
            self.java += [
                f"make({first}.class, true, t -> new {name}(t));",
                f"make({first}.class, true, t -> {name}.of(t));",
            ]
        self.write_class(name, index < ORDERED, public, private, visits)

    def write_class(
        self,
        name: str,
        is_ordered: bool,
        public: list[str],
        private: list[str],
        visits: list[str],
    ) -> None:
        ending = "check(2);" if is_ordered else ""
        self.header.append(
            f"""
struct {name}View {{ void check(int depth) const; const {name}* of; }};
struct {name} {{
  {name}() = default;
  {name}(const {name}&) = default;
  {name}& operator=(const {name}&) = default;
  ~{name}() {{ {ending} }}
  void check(int depth) const;
  {name} twin() const {{ return *this; }}
  {name}View view() const {{ return {{this}}; }}
  {chr(10).join(public)}
 private:
  Life life_;
  {chr(10).join(private)}
}};"""
        )
        body = "life_.check(); if (depth-- == 0) return; " + " ".join(visits)
        self.bodies += [
            f"inline void {name}::check(int depth) const {{ {body} }}",
            f"inline void {name}View::check(int depth) const {{ of->check(depth); }}",
        ]
        self.java += [
            f"create(() -> new {name}());",
            f"make({name}.class, true, t -> new {name}(t));",
            f"make({name}.class, true, t -> t.twin());",
            f"make({name}.class, false, t -> t.view());",
            f"store({name}.class, {name}.class, true, (h, t) -> h.put(t));",
        ]


def run(infobind: str, java: str, compiler: str, seed: int, folder: Path) -> bool:
    case = Case(seed)
    header = folder / "held.h"
    header.write_text("\n".join(case.header) + "\n", encoding="utf-8")
    driver = Path(__file__).with_name("RandomUse.java").read_text(encoding="utf-8")
    source = folder / "RandomUse.java"
    source.write_text(
        driver.replace("// OPERATIONS", "\n".join(case.java)), encoding="utf-8"
    )

    output = folder / "out"
    flags = "-fsanitize=address"
    building = {**os.environ, "CXXFLAGS": f"-O0 -g1 {flags}", "LDFLAGS": flags}
    sanitizer = subprocess.check_output(
        [compiler, "-print-file-name=libasan.so"], text=True
    )
    # The JVM handles faults itself, and never frees all that it holds.
    running = {
        **os.environ,
        "LD_PRELOAD": f"{sanitizer.strip()}:libstdc++.so.6",
        "ASAN_OPTIONS": "handle_segv=0:detect_leaks=0",
    }
    build = [
        infobind,
        "build",
        str(header),
        "--target",
        "seeded.Held",
        "-o",
        str(output),
    ]
    use = [
        java,
        f"-Dorg.infobind.cachedir={folder}",
        "-cp",
        f"{output}/*",
        str(source),
        str(seed),
    ]
    for command, environment in ((build, building), (use, running)):
        if subprocess.run(command, env=environment, check=False).returncode != 0:
            print(
                f"Seed {seed} failed on this header:\n{header.read_text(encoding='utf-8')}"
            )
            return False
    return True


def main() -> int:
    infobind, java, compiler, first, count = sys.argv[1:]
    passed = True
    for seed in range(int(first), int(first) + int(count)):
        with tempfile.TemporaryDirectory() as folder:
            passed &= run(infobind, java, compiler, seed, Path(folder))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
