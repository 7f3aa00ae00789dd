import math
from collections.abc import Callable
from typing import Any

import numpy as np
from binding import Array, Nd4jError, Shape, Values, call, dense, describe, encode, read
from cases import FLOATS, KINDS, NUMBERS, Case, axes_array, wide

# Each reduces the last axis.
Reduction = Callable[..., Any]


def mean(x: Values) -> Any:
    return x.astype("longdouble").sum(-1) / np.float64(x.shape[-1])


def variance(x: Values, correction: int) -> Any:
    return np.square(x - mean(x)[..., None]).sum(-1) / np.float64(max(x.shape[-1] - correction, 0))


def norm(x: Values) -> Any:
    return np.sqrt(np.square(x).sum(-1))


SAME: dict[int, Reduction] = {
    0: lambda x: x.sum(-1),
    1: lambda x: x.max(-1),
    2: lambda x: x.min(-1),
    3: lambda x: x.prod(-1),
    4: lambda x: np.abs(x).sum(-1),
    5: lambda x: np.abs(x).max(-1),
    6: lambda x: np.abs(x).min(-1),
}
FLOAT: dict[int, Reduction] = {
    0: mean,
    2: SAME[4],
    3: norm,
    4: SAME[5],
    7: lambda x: np.square(x).sum(-1),
}
BOOL: dict[int, Reduction] = {0: lambda x: x.any(-1), 1: lambda x: x.all(-1)}
LONG: dict[int, Reduction] = {0: lambda x: (x != 0).sum(-1), 1: lambda x: (x == 0).sum(-1)}
INDEX: dict[int, Reduction] = {
    0: lambda x: x.argmax(-1),
    1: lambda x: x.argmin(-1),
    2: lambda x: np.abs(x).argmax(-1),
    3: lambda x: np.abs(x).argmin(-1),
}
PAIRS: dict[int, Reduction] = {
    0: lambda x, y: np.abs(x - y).sum(-1),
    1: lambda x, y: norm(x - y),
    2: lambda x, y: (x * y).sum(-1) / norm(x) / norm(y),
    3: lambda x, y: (x * y).sum(-1),
    4: lambda x, y: ((x == y) | (np.abs(x - y) <= 6)).all(-1) * 1.0,
    5: lambda x, y: 1 - PAIRS[2](x, y),
}


def rows(values: Values, axes: Shape) -> Values:
    """The axes merged into a last one, in long double if they are floating."""
    kept = [n for axis, n in enumerate(values.shape) if axis not in axes]
    moved = np.moveaxis(values, axes, range(len(kept), values.ndim))
    merged = moved.reshape([*kept, math.prod(values.shape[axis] for axis in axes)])
    return merged.astype("longdouble") if values.dtype.kind == "f" else merged


class Reductions(Case):
    def choose_axes(self, x: Array) -> tuple[Shape, list[Array]]:
        """The axes, and the parameter that names them, which the whole-array calls lack."""
        rank = len(x.shape)
        if self.flip(0.25):
            return tuple(range(rank)), []
        if self.flip(0.1):
            return tuple(range(rank)), [axes_array(self.random.choice([[], [2**31 - 1]]))]
        axes = self.axes(rank)
        return axes, [axes_array(self.spelt(axes, rank)[::-1])]

    def run_family(
        self, names: tuple[str, str], number: int, meaning: Reduction, x: Array, kind: str
    ) -> None:
        axes, given = self.choose_axes(x)
        terms = rows(wide(x).astype("float64") if kind in FLOATS else wide(x), axes)
        z = self.blank(terms.shape[:-1], kind)
        result = z.through(np.expand_dims(z.view, axes)) if self.flip() else z
        arguments: list[Any] = [names[len(given)], None, number, x, None, result, *given]
        try:
            expected = meaning(terms)
        except ValueError:
            if z.view.size:
                self.assertRaisesRegex(Nd4jError, "no extreme of no elements", call, *arguments)
            return
        call(*arguments)
        magnitude = np.nan_to_num(meaning(np.abs(terms))) if kind in FLOATS else 0
        self.check(z, expected, names, number, x, axes, ulps=16, magnitude=magnitude)

    def test_same(self) -> None:
        for number, meaning in SAME.items():
            for kind in self.kinds(NUMBERS, 12):
                x = self.operand(self.shape(), kind)
                if number == 3 and kind in FLOATS:
                    # Powers of two multiply exactly, and this few of them stay in range.
                    factors = np.where(self.generator.random(x.shape) * x.view.size < 9, 2, 1)
                    x = self.holding(factors * np.sign(wide(x)), kind)
                self.run_family(("execReduceSame", "execReduceSame2"), number, meaning, x, kind)

    def test_float(self) -> None:
        for number, meaning in FLOAT.items():
            for kind in self.kinds(KINDS, 8):
                x = self.operand(self.shape(), kind, special=kind in FLOATS)
                self.run_family(
                    ("execReduceFloat", "execReduceFloat2"),
                    number,
                    meaning,
                    x,
                    self.random.choice(FLOATS),
                )

    def test_bool_long_and_index(self) -> None:
        for names, family, results in [
            (("execReduceBool", "execReduceBool2"), BOOL, ["bool"]),
            (("execReduceLong", "execReduceLong2"), LONG, ["int64"]),
            (("execIndexReduceScalar", "execIndexReduce"), INDEX, ["int64", "int32"]),
        ]:
            for number, meaning in family.items():
                for kind in self.kinds(KINDS, 10):
                    self.run_family(
                        names,
                        number,
                        meaning,
                        self.operand(self.shape(), kind),
                        self.random.choice(results),
                    )

    def test_summary_statistics(self) -> None:
        for kind in self.kinds(NUMBERS, 20):
            x = self.operand(self.shape(), kind, special=kind in FLOATS)
            axes, given = self.choose_axes(x)
            number, correction = int(self.flip()), int(self.flip())
            expected = variance(rows(wide(x), axes), correction) ** (0.5 if number else 1)
            z = self.blank(np.shape(expected), self.random.choice(FLOATS))
            if given:
                call(
                    "execSummaryStatsTad", None, number, x, None, z, *given, correction, None, None
                )
            else:
                call(
                    self.random.choice(["execSummaryStats", "execSummaryStatsScalar"]),
                    None,
                    number,
                    x,
                    None,
                    z,
                    correction,
                )
            self.check(z, expected, number, x, axes, ulps=32, magnitude=4)

    def check_pairs(
        self, z: Array, number: int, first: Values, second: Values, *context: Any
    ) -> None:
        first, second = first.astype("longdouble"), second.astype("longdouble")
        magnitude = np.nan_to_num(np.abs(first * second).sum(-1)) if number == 3 else 1
        self.check(z, PAIRS[number](first, second), number, *context, ulps=16, magnitude=magnitude)

    def test_reduce3(self) -> None:
        for number in PAIRS:
            for kind in self.kinds(NUMBERS, 6):
                x = self.operand(self.shape(), kind, special=kind in FLOATS)
                axes, given = self.choose_axes(x)
                first = rows(wide(x), axes)
                single = bool(given) and x.view.size > 0 and self.flip()
                y = self.operand(
                    tuple(x.shape[a] for a in axes) if single else x.shape, kind, special=False
                )
                z = self.blank(first.shape[:-1], self.random.choice(FLOATS))
                name = (
                    "execReduce3Tad"
                    if given
                    else self.random.choice(["execReduce3", "execReduce3Scalar"])
                )
                call(
                    name,
                    None,
                    number,
                    x,
                    encode([0, 0, 6], z.kind),
                    y,
                    z,
                    *given,
                    *[None] * 4 * len(given),
                )
                self.check_pairs(
                    z, number, first, wide(y).ravel() if single else rows(wide(y), axes), x, y, axes
                )

    def test_reduce3_of_all_pairs(self) -> None:
        for number in PAIRS:
            for kind in self.kinds(FLOATS, 4):
                shape = self.shape(min_rank=1, large=False)
                axes = self.axes(len(shape))
                x = self.operand(shape, kind)
                y = self.operand(
                    tuple(
                        n if a in axes else self.random.randint(1, 3) for a, n in enumerate(shape)
                    ),
                    kind,
                )
                first, second = (
                    r.reshape(math.prod(r.shape[:-1]), r.shape[-1])
                    for r in (rows(wide(x), axes), rows(wide(y), axes))
                )
                z = self.blank((len(first), len(second)), kind)
                call(
                    "execReduce3All",
                    None,
                    number,
                    x,
                    encode([0, 0, 6], kind),
                    y,
                    z,
                    axes_array(axes),
                    *[None] * 4,
                )
                self.check_pairs(z, number, first[:, None], second[None], x, y, axes)

    def test_custom_ops(self) -> None:
        for kind in self.kinds(NUMBERS, 12):
            x = self.operand(self.shape(), kind, special=kind in FLOATS)
            axes = self.axes(len(x.shape))
            keep, correct = self.flip(), self.flip()
            terms = rows(wide(x), axes)
            fraction = kind if kind in FLOATS else "float32"
            ops = [
                ("reduce_sum", terms.sum(-1), kind, np.nan_to_num(np.abs(terms).sum(-1))),
                ("reduce_mean", mean(terms), fraction, 4),
                ("reduce_variance", variance(terms, correct), fraction, 4),
            ]
            if terms.shape[-1]:
                ops.append(("argmax", terms.argmax(-1), "int64", 0))
            for name, expected, result, size in ops:
                kept = axes if keep else ()
                inputs, listed = ([x, axes_array(axes)], ()) if self.flip() else ([x], axes)
                magnitude = np.expand_dims(np.broadcast_to(size, np.shape(expected)), kept)
                self.custom(
                    name,
                    inputs,
                    np.expand_dims(expected, kept),
                    result,
                    32,
                    magnitude,
                    i=listed,
                    b=[keep, correct],
                )

    def test_long_sums_stay_accurate_whatever_the_threads(self) -> None:
        values = self.generator.random((250_000, 20), "float32") + 1000
        x = dense(values, "float32")
        for axes in [(0,), (0, 1)]:
            results = []
            for threads in [1, 2, 5]:
                call("setOmpNumThreads", threads)
                z = self.blank(values.sum(axes).shape, "float32")
                call("execReduceSame2", None, 0, x, None, z, axes_array(axes))
                self.check(z, values.sum(axes, "float64"), axes, ulps=1)
                results.append(z.values.tolist())
            self.assertEqual(results, [results[0]] * 3)
        z = self.blank((), "float32")
        call("execSummaryStats", None, 0, x, None, z, False)
        self.check(z, values.var(dtype="float64"), ulps=16)

    def test_sort(self) -> None:
        for kind in self.kinds(KINDS, 20):
            shape = self.shape()
            x = self.holding(self.numbers(shape, kind), kind)
            axes = self.axes(len(shape)) if self.flip() else tuple(range(len(shape)))
            descending = self.flip()
            expected = np.sort(rows(wide(x), axes))[..., :: -1 if descending else 1]
            if len(axes) == len(shape):
                call("sort", None, x.address, x.info, None, None, descending)
            else:
                call(
                    "sortTad",
                    None,
                    x.address,
                    x.info,
                    None,
                    None,
                    np.array(axes, "int32"),
                    len(axes),
                    None,
                    None,
                    descending,
                )
            np.testing.assert_array_equal(
                rows(wide(x), axes).astype(wide(x).dtype),
                expected.astype(wide(x).dtype),
                str((x, axes)),
            )

    def test_one_long_sort_is_split_over_the_threads(self) -> None:
        for kind in self.kinds(["float32", "float64", "int32"], 2):
            x, descending = dense(self.numbers((200_000,), kind), kind), self.flip()
            expected = np.sort(x.values)[:: -1 if descending else 1]
            call("setOmpNumThreads", self.random.choice([2, 5]))
            call("sort", None, x.address, x.info, None, None, descending)
            np.testing.assert_array_equal(x.values, expected)

    def test_tad_packs_locate_each_sub_array(self) -> None:
        for kind in self.kinds(["int32", "int64"], 30):
            x = self.operand(self.shape(empty=False, large=False), kind)
            axes = self.axes(len(x.shape))
            pack = call("tadOnlyShapeInfo", x.info, np.array(axes, "int32"), len(axes))
            self.assertEqual(call("getShapeInfoLength", pack), 2 * len(axes) + 4)
            _, shape, strides = describe(call("getPrimaryShapeInfo", pack))
            offsets = read(call("getPrimaryOffsets", pack), call("getNumberOfTads", pack))
            call("deleteTadPack", pack)
            inner = np.array([np.dot(index, strides) for index in np.ndindex(shape)], "int64")
            origin = (x.address - x.memory.ctypes.data) // x.memory.itemsize
            np.testing.assert_array_equal(
                x.memory[origin + offsets[:, None] + inner],
                rows(x.values, axes).reshape(len(offsets), -1),
            )
