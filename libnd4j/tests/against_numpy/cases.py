"""Seeded random shapes, types, values and memory layouts."""

import math
import random
import unittest
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from binding import Array, CustomCall, Shape, Values, call, decode, dense, encode, storage_type

FLOATS = ["float32", "float64", "float16", "bfloat16"]
INTEGERS = ["int8", "uint8", "int32", "int64"]
NUMBERS = FLOATS + INTEGERS
KINDS = [*NUMBERS, "bool"]
EPSILON = {"float64": 2.0**-52, "float32": 2.0**-23, "float16": 2.0**-10, "bfloat16": 2.0**-7}
SMALLEST = {"float64": 1e-307, "float32": 1e-37, "float16": 1e-7, "bfloat16": 1e-37}
SPECIAL_VALUES = [math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 0.5, 2.5, 100.0, -100.0]
GUARD_BYTE = 0x5A


def wide(array: Array) -> Values:
    return array.values.astype("float64" if array.kind in FLOATS else "int64")


def axes_array(axes: Sequence[int]) -> Array:
    return dense(np.array(axes, "int32"), "int32")


def only_its_elements_changed(array: Array) -> bool:
    """Whether the gaps that `Case.blank` left around and between the elements are as it left them."""
    kept = array.view.copy()
    bits = array.view.view(f"uint{8 * array.view.itemsize}")
    bits[...] = np.frombuffer(bytes([GUARD_BYTE] * 8), bits.dtype)[0]
    untouched = bool(np.all(array.memory.view("uint8") == GUARD_BYTE))
    array.view[...] = kept
    return untouched


class Case(unittest.TestCase):
    seed = 0
    scale = 1

    def setUp(self) -> None:
        seed = zlib.crc32(self.id().encode()) + self.seed
        self.random = random.Random(seed)
        self.generator = np.random.default_rng(seed)
        self.enterContext(np.errstate(all="ignore"))
        # More than the cores, so that every machine splits large ops.
        call("setOmpNumThreads", 3)

    def kinds(self, kinds: Sequence[str], rounds: int) -> Iterator[str]:
        for _ in range(rounds * self.scale):
            yield from kinds

    def flip(self, probability: float = 0.5) -> bool:
        return self.random.random() < probability

    def shape(self, min_rank: int = 0, empty: bool = True, large: bool = True) -> Shape:
        """Mostly small; at times past a vector, a tile, or the size at which threads start."""
        rank = self.random.randint(min_rank, 4)
        limit = self.random.choices([200, 6_000, 150_000], [20, 9, 1 if large else 0])[0]
        extents = [1, 1, 2, 3, 4, 5, 8, 17, 33, 64, 70, 300, 2_100, 70_001]
        shape: list[int] = []
        for _ in range(rank):
            fitting = [n for n in extents if n * math.prod(shape) <= limit]
            shape.append(self.random.choice(fitting[len(fitting) // 2 if limit > 200 else 0 :]))
        self.random.shuffle(shape)
        if shape and empty and self.flip(0.06):
            shape[self.random.randrange(rank)] = 0
        return tuple(shape)

    def axes(self, rank: int) -> Shape:
        """At least one axis, unless the rank is 0."""
        return tuple(
            sorted(self.random.sample(range(rank), self.random.randint(min(rank, 1), rank)))
        )

    def spelt(self, axes: Sequence[int], rank: int) -> list[int]:
        """The same axes, some of them counted from the end."""
        return [axis - rank if self.flip(0.3) else axis for axis in axes]

    def blank(self, shape: Shape, kind: str) -> Array:
        """In C order, in F order, or a view with gaps, reversed axes and any axis order."""
        rank = len(shape)
        order, steps = list(range(rank)), [1] * rank
        style = self.random.choice(["c", "c", "f", "view", "view"])
        if style == "f":
            order.reverse()
        if style == "view":
            self.random.shuffle(order)
            steps = [self.random.choice([1, 1, 1, 2, -1]) for _ in order]
        margin = int(style == "view" and self.flip())
        outer = [shape[axis] * abs(step) + margin for axis, step in zip(order, steps)]
        memory = np.empty(math.prod(outer) + 2, storage_type(kind))
        memory.view("uint8").fill(GUARD_BYTE)
        inside: Any = (*[slice(margin, None)] * rank, ...)
        stepped: Any = (*[slice(None, None, step) for step in steps], ...)
        view = memory[1:-1].reshape(outer)[inside][stepped]
        return Array(kind, memory, view.transpose(np.argsort(order)))

    def holding(self, values: Any, kind: str) -> Array:
        array = self.blank(np.shape(values), kind)
        array.view[...] = encode(values, kind)
        return array

    def numbers(self, shape: Shape, kind: str, special: bool = True) -> Values:
        if kind == "bool":
            return np.asarray(self.generator.random(shape) < 0.5)
        if kind in INTEGERS:
            limits = np.iinfo(kind)
            low, high = (
                (limits.min, limits.max) if special and self.flip(0.3) else (max(limits.min, -9), 9)
            )
            return np.asarray(self.generator.integers(low, high, shape, endpoint=True))
        values = np.array(self.generator.normal(0, 2, shape))
        if special and values.size and self.flip(0.4):
            for _ in range(self.random.randint(1, 6)):
                values.flat[self.random.randrange(values.size)] = self.random.choice(SPECIAL_VALUES)
        return values

    def operand(self, shape: Shape, kind: str, special: bool = True) -> Array:
        """At times a broadcast view."""
        stored = tuple(1 if self.flip() else n for n in shape) if self.flip(0.15) else shape
        array = self.holding(self.numbers(stored, kind, special), kind)
        return array.through(np.broadcast_to(array.view, shape))

    def check(
        self, result: Array, expected: Any, *context: Any, ulps: float = 0, magnitude: Any = 0
    ) -> None:
        """Allows `ulps` of error, relative to the expected value plus the size of its terms."""
        message = f"{context} -> {result}"
        rounded = decode(encode(expected, result.kind), result.kind)
        actual = result.values
        self.assertEqual(actual.shape, rounded.shape, message)
        matches = (actual == rounded) | (np.isnan(actual) & np.isnan(rounded))
        if result.kind in FLOATS and ulps:
            inner = EPSILON["float64" if result.kind == "float64" else "float32"]
            size = np.abs(expected)
            allowed = (
                EPSILON[result.kind] * size
                + ulps * inner * (size + magnitude)
                + SMALLEST[result.kind]
            )
            matches |= np.isfinite(expected) & (
                np.abs(actual.astype("float64") - expected) <= allowed
            )
        if not np.all(matches):
            wrong = ~np.asarray(matches)
            self.fail(f"{message}: {actual[wrong][:4]} != {rounded[wrong][:4]}")
        self.assertTrue(only_its_elements_changed(result), f"{message}: wrote outside the view")

    def custom(
        self,
        name: str,
        inputs: Sequence[Array],
        expected: Any,
        kind: str = "",
        ulps: float = 0,
        magnitude: Any = 0,
        **arguments: Any,
    ) -> None:
        """Checks the inferred type and shape, and then the values, of an op with one output."""
        op = CustomCall(name, inputs, **arguments)
        kind = kind or inputs[0].kind
        self.assertEqual(op.infer(), [(kind, np.shape(expected))], (name, inputs, arguments))
        result = self.blank(np.shape(expected), kind)
        op.run([result])
        self.check(result, expected, name, inputs, arguments, ulps=ulps, magnitude=magnitude)
