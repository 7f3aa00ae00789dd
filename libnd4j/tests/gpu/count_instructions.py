"""Counts instructions in libnd4jcuda's sm_90 code, and models the bandwidth that they allow.

Usage: count_instructions.py LIBRARY, with cuobjdump and nvdisasm on the PATH.

A ceiling is a share of an H100's copy bandwidth, if every scheduler issued on every cycle and no
thread ever waited for memory. It is a model and no measurement.
"""

import re
import subprocess
import sys
from typing import NamedTuple

# 132 multiprocessors of 4 schedulers and 32 lanes at 1.755 GHz, and a copy of 2.9 TB/s.
INSTRUCTIONS_PER_BYTE = 132 * 4 * 32 * 1.755e9 / 2.9e12
STRIP_SHARE = 16


class Instruction(NamedTuple):
    is_conditional: bool
    operation: str
    # The position of the instruction that it branches to.
    target: int | None


def read_kernels(library: str) -> dict[str, list[Instruction]]:
    command = ["cuobjdump", "-sass", "-arch", "sm_90", library]
    listing = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    kernels = {}
    for name, text in re.findall(r"(?s)Function : (\S+)(.*?)\.{10}", listing):
        code = []
        for guard, operation, rest in re.findall(r"\*/\s+(@\S+ )?([A-Z][\w.]+)(.*?);", text):
            target = int(rest.split()[-1], 16) // 16 if operation.startswith("BRA") else None
            is_conditional = bool(guard) or (target is not None and "," in rest)
            code.append(Instruction(is_conditional, operation, target))
        kernels[name] = code
    return kernels


def loaded_bytes(instruction: Instruction) -> int:
    if not instruction.operation.startswith("LDG"):
        return 0
    bits = re.search(r"\.[US]?(8|16|64|128)\b", instruction.operation)
    return int(bits[1]) // 8 if bits else 4


def loops_of(code: list[Instruction]) -> list[range]:
    ends = ((step.target, end) for end, step in enumerate(code))
    return [range(start, end + 1) for start, end in ends if start is not None and start < end]


def worst_run(code: list[Instruction], loads: int, size: int) -> float:
    """Instructions for each byte, in the costliest loop that is just that many loads of a size."""
    return max(
        len(loop) / (loads * size)
        for loop in loops_of(code)
        if [count for i in loop if (count := loaded_bytes(code[i]))] == [size] * loads
    )


def longest_path(code: list[Instruction]) -> int:
    """Once through a kernel and its outer loop. Evenly spaced rows skip the inner loops."""
    skipped = {i for loop in sorted(loops_of(code), key=len)[:-1] for i in loop}
    from_here = [0] * (len(code) + 1)
    for position in reversed(range(len(code))):
        is_conditional, operation, target = code[position]
        if operation.startswith("BRX"):
            # A jump table's targets are not in the listing.
            rest = max(from_here[position + 1 :])
        elif target is not None and target > position:
            rest = max(from_here[target], from_here[position + 1] if is_conditional else 0)
        else:
            rest = from_here[position + 1] if is_conditional or operation != "EXIT" else 0
        from_here[position] = rest + (position not in skipped)
    return from_here[0]


def print_row(name: str, *per_byte: float) -> None:
    counts = " / ".join(f"{16 * cost:.0f}" for cost in per_byte)
    ceilings = " / ".join(f"{INSTRUCTIONS_PER_BYTE / cost:.0%}" for cost in per_byte)
    print(f"| {name} | {counts} | {ceilings} |")


def main() -> None:
    kernels = read_kernels(sys.argv[1])

    def kernel(pattern: str) -> list[Instruction]:
        (code,) = (code for name, code in kernels.items() if re.search(pattern, name))
        return code

    print("| Kernel | Instructions for 16 bytes, float32 / float16 | Ceiling |\n|---|-:|-:|")
    for folds, accumulator in (("sum, max, min", "Totals"), ("argmax, argmin", "FirstExtreme")):
        for way, name in (("along rows", "fold_along"), ("down columns", "fold_down")):
            packed = [kernel(f"{name}.*PacksI{s}Li.*{accumulator}") for s in ("f", r"\w*7Float16E")]
            print_row(f"{folds} {way}", *(worst_run(code, 4, 16) for code in packed))
            singles = kernel(f"{name}.*SinglesIfE.*{accumulator}")
            print_row(f"{folds} {way}, odd width", *(worst_run(singles, 16, s) for s in (4, 2)))
    for name, reads_y, traffic in (
        ("add a row, odd width", 1, (8, 4)),
        ("multiply by a bool mask", 1, (9, 5)),
        ("cast from uint8", 0, (5, 3)),
    ):
        per_element = longest_path(kernel(f"strip_kernelILb{reads_y}")) / STRIP_SHARE
        print_row(name, *(per_element / count for count in traffic))


if __name__ == "__main__":
    main()
