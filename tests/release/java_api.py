"""Records the API of some jars, and finds what later jars no longer offer."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from product import HERE, run

# Gaining one of the first breaks a program, and so does losing one of the second.
RESTRICTIONS = {"protected", "abstract", "final", "sealed"}
ABILITIES = {"varargs", "constant"}
_MODIFIER = "|".join({"static", *RESTRICTIONS, *ABILITIES})
_MEMBER_LINE = re.compile(rf"  ((?:(?:{_MODIFIER}) )*)([^:]+)(?:: (.+))?")
_WELL_KNOWN_PACKAGE = re.compile(
    r"(?<![\w.])(java\.lang|java\.nio|org\.infobind)\.(?=[A-Z])"
)


@dataclass(frozen=True)
class Member:
    """A member, a supertype, or with no signature the class itself.

    The first of the signatures and of the results is the declared one.
    """

    is_own: bool
    modifiers: tuple[str, ...]
    signatures: tuple[str, ...]
    results: tuple[str, ...]

    def serves_for(self, modifiers: set[str], result: str) -> bool:
        gained, lost = set(self.modifiers) - modifiers, modifiers - set(self.modifiers)
        return (
            gained <= ABILITIES
            and lost <= RESTRICTIONS
            and (result in self.results if result else self.results == ("",))
        )


# The members of each class, by the class's qualified name.
Api = dict[str, list[Member]]


def _shortened(text: str, class_name: str) -> str:
    """Drops the usual packages. "." stands for the outermost class, and ".." for its package."""
    text = _WELL_KNOWN_PACKAGE.sub("", text)
    package = re.sub(r"(^|\.)[A-Z].*|\.\w+$", "", class_name)
    outermost = re.sub(r"((^|\.)[A-Z]\w*).*", r"\1", class_name)
    for scope, mark in ((outermost, "."), (package, "..")):
        if scope:
            text = re.sub(rf"(?<![\w.]){re.escape(scope)}\.", mark, text)
    return text


def read_apis(jars: Mapping[str, list[Path]], runtime: Path) -> dict[str, Api]:
    class_paths = [os.pathsep.join(map(str, paths)) for paths in jars.values()]
    java = ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"]
    rows = run(*java, HERE / "ListApi.java", runtime, *class_paths)
    apis: list[Api] = [defaultdict(list) for _ in jars]
    for row in rows.splitlines():
        number, name, origin, modifiers, types = row.split("\t", 4)
        signatures, results = _shortened(types, name).split("\t")
        apis[int(number)][name].append(
            Member(
                origin == "own",
                tuple(modifiers.split()),
                tuple(signatures.split("|")),
                tuple(results.split("|")),
            )
        )
    return {name: dict(api) for name, api in zip(jars, apis)}


def record_of(api: Api) -> list[str]:
    """A line for each class, and under it one for each member that it declares."""
    lines = []
    for name, (itself, *members) in sorted(api.items()):
        lines.append(" ".join([*itself.modifiers, itself.results[0], name]))
        own = {
            (member.signatures[0], member.modifiers, member.results[0])
            for member in members
            if member.is_own
        }
        for signature, modifiers, result in sorted(own):
            line = " ".join([*modifiers, signature])
            lines.append(f"  {line}: {result}" if result else f"  {line}")
    return lines


def gone_from(api: Api, record: Iterable[str]) -> list[str]:
    """The recorded lines that a program can no longer compile against."""
    gone = []
    name = ""
    members: list[Member] = []
    for line in record:
        if parts := _MEMBER_LINE.fullmatch(line):
            modifiers, signature, result = parts.groups("")
            # A class that is gone is named once, without its members.
            if members and not any(
                signature in member.signatures
                and member.serves_for(set(modifiers.split()), result)
                for member in members
            ):
                gone.append(f"{name}: {line.strip()}")
        else:
            *words, kind, name = line.split()
            members = api.get(name, [])
            if not (members and members[0].serves_for(set(words), kind)):
                gone.append(line)
    return gone
