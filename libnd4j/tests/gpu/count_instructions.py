"""Counts instructions in libnd4jcuda's sm_90 code, and models the bandwidth that they allow.

Usage: count_instructions.py LIBRARY, with cuobjdump and nvdisasm on the PATH.

A ceiling is a share of an H100's copy bandwidth, if every scheduler issued on every cycle and no
thread ever waited for memory. It is a model and no measurement.
"""

import re
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple

# 132 multiprocessors of 4 schedulers and 32 lanes at 1.755 GHz, and a copy of 2.9 TB/s.
INSTRUCTIONS_PER_BYTE = 132 * 4 * 32 * 1.755e9 / 2.9e12
STRIP_SHARE = 16
BYTES_FOLDED_BY_A_THREAD = 512
# By their places in ElementOp.
ACTIVATIONS = {"GELU": 65, "exact GELU": 64, "erf": 59}
# As they are mangled.
FLOATS = ("f", r"\w*7Float16E")


class Instruction(NamedTuple):
    is_conditional: bool
    operation: str
    # The position of the instruction that it branches to.
    target: int | None


Turns = Callable[[list[Instruction], range], int]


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


def turns_in_a_block(code: list[Instruction], loop: range) -> int:
    """For rows that are evenly spaced and fit the registers, only a block's merging loops turn."""
    operations = {code[i].operation.split(".")[0] for i in loop}
    return 5 if "SHFL" in operations else 7 if "LDS" in operations else 0


def turns_in_a_window(code: list[Instruction], loop: range) -> int:
    return 4 if any(loaded_bytes(code[i]) for i in loop) else 0


def longest_path(code: list[Instruction], turns: Turns = turns_in_a_block) -> int:
    """Once through a kernel and its outer loop. It leaves out the routines that divisions call for
    operands of extreme size."""
    weights = [1] * len(code)
    for loop in sorted(loops_of(code), key=len)[-2::-1]:
        weights[loop.start : loop.stop] = [turns(code, loop)] * len(loop)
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
        from_here[position] = rest + weights[position]
    return from_here[0]


def fold_cost(code: list[Instruction], loads: int, size: int) -> float:
    """Instructions for each byte, with the longest way through a thread's start and merge."""
    return worst_run(code, loads, size) + longest_path(code) / BYTES_FOLDED_BY_A_THREAD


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
            packed = [kernel(f"{name}.*PacksI{s}Li.*{accumulator}") for s in FLOATS]
            print_row(f"{folds} {way}", *(fold_cost(code, 4, 16) for code in packed))
            singles = kernel(f"{name}.*SinglesIfE.*{accumulator}")
            print_row(f"{folds} {way}, odd width", *(fold_cost(singles, 16, s) for s in (4, 2)))
    for name, reads_y, traffic in (
        ("add a row, odd width", 1, (8, 4)),
        ("multiply by a bool mask", 1, (9, 5)),
        ("cast from uint8", 0, (5, 3)),
    ):
        per_element = longest_path(kernel(f"strip_kernelILb{reads_y}")) / STRIP_SHARE
        print_row(name, *(per_element / count for count in traffic))

    def print_kernels(name: str, pattern: str, moved: tuple[int, int], **options: Turns) -> None:
        """`moved` is the bytes that a thread reads and writes in one turn, for each type."""
        paths = [longest_path(kernel(pattern.format(s)), **options) for s in FLOATS]
        print_row(name, *(path / count for path, count in zip(paths, moved)))

    for name, pattern in (
        ("softmax", "strip_softmax_kernelI{}Li[48]ELb0"),
        ("softmax, odd width", "strip_softmax_kernelI{}Li1ELb0"),
        ("layer_norm", "strip_standardize_kernelI{}Li[48]E"),
        ("layer_norm, odd width", "strip_standardize_kernelI{}Li1E"),
    ):
        print_kernels(name, pattern, (256, 128))
    for name, number in ACTIVATIONS.items():
        print_kernels(name, f"activation_kernelI{{}}L\\w*ElementOpE{number}E", (128, 128))
    print_kernels("dropout", "dropout_kernelI{}E", (128, 128))
    print_kernels("maxpool2d, 2 by 2", "window_max_kernelI{}E", (160, 80), turns=turns_in_a_window)
    turned = [longest_path(kernel(f"transpose_kernelI{word}E")) for word in "jt"]
    print_row("transposed copy", turned[0] / 128, turned[1] / 64)


if __name__ == "__main__":
    main()
