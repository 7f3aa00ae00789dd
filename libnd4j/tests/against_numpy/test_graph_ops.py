"""The custom ops that imported graphs use to compare, choose, index and count."""

from typing import Any

import numpy as np
from binding import CustomCall, Nd4jError
from cases import FLOATS, KINDS, NUMBERS, Case, wide

ARITHMETIC: dict[str, Any] = {
    "maximum": np.maximum,
    "minimum": np.minimum,
    "floordiv": np.floor_divide,
    "floormod": np.mod,
    "squaredsubtract": lambda x, y: (x - y) ** 2,
    "assign": lambda x, y: y + 0 * x,
}
TESTS: dict[str, Any] = {
    "equals": np.equal,
    "not_equals": np.not_equal,
    "less": np.less,
    "less_equal": np.less_equal,
    "greater": np.greater,
    "greater_equal": np.greater_equal,
    "boolean_and": np.logical_and,
    "boolean_or": np.logical_or,
}


class Broadcasting(Case):
    def test_arithmetic_and_tests(self) -> None:
        for kind in self.kinds(["float32", "float16", "int32", "int64"], 1):
            x = self.holding(self.generator.integers(-9, 9, (3, 1, 40)), kind)
            y = self.holding(self.generator.choice([-4, -1, 2, 3], (2, 40)), kind)
            for name, meaning in ARITHMETIC.items():
                self.custom(name, [x, y], meaning(wide(x), wide(y)))
            for name, meaning in TESTS.items():
                self.custom(name, [x, y], meaning(wide(x), wide(y)), "bool")
            if kind in FLOATS:
                self.custom("realdiv", [x, y], wide(x) / wide(y), ulps=1)

    def test_select(self) -> None:
        for kind in self.kinds(KINDS, 4):
            shape = self.shape(min_rank=2)
            x, y = self.operand(shape, kind), self.operand(shape[1:], kind)
            each, rows = self.operand(shape, "bool"), self.operand(shape[:1], "bool")
            self.custom("select", [each, x, y], np.where(each.values, x.values, y.values), kind)
            by_row = rows.values.reshape(len(rows.values), *[1] * len(shape[1:]))
            self.custom("select", [rows, x, y], np.where(by_row, x.values, y.values), kind)

    def test_select_keeps_the_sign_of_a_zero(self) -> None:
        inputs = [self.holding(values, "float32") for values in ([0, -0.0] * 2, [-0.0, 0] * 2)]
        z = self.blank((4,), "float32")
        CustomCall("select", [self.holding([1, 1, 0, 0], "bool"), *inputs]).run([z])
        self.assertEqual(np.signbit(z.values).tolist(), [False, True, True, False])


class Indexing(Case):
    def test_axes(self) -> None:
        for kind in self.kinds(KINDS, 2):
            x = self.operand(self.shape(large=False), kind)
            rank = len(x.shape)
            order, axis = (
                self.random.sample(range(rank), rank),
                self.random.randint(-rank - 1, rank),
            )
            units = tuple(a for a, n in enumerate(x.shape) if n == 1)[:1]
            self.custom("identity", [x], x.values)
            self.custom("transpose", [x], x.values.T)
            self.custom("transpose", [x, self.holding(order, "int32")], x.values.transpose(order))
            self.custom("expand_dims", [x], np.expand_dims(x.values, axis), i=[axis])
            self.custom("squeeze", [x], x.values.squeeze())
            self.custom("squeeze", [x], x.values.squeeze(units or None), i=self.spelt(units, rank))
            self.custom("shape_of", [x], np.array(x.shape, "int64"), "int64")

    def test_identity_n(self) -> None:
        inputs = [self.operand((2, 3), "float32"), self.operand((), "int64")]
        outputs = [self.blank(x.shape, x.kind) for x in inputs]
        CustomCall("identity_n", inputs).run(outputs)
        for x, z in zip(inputs, outputs):
            self.check(z, x.values)

    def any_index(self, extent: int) -> Any:
        if extent and self.flip(0.3):
            return self.random.randrange(-extent, extent)
        begin, end = (self.random.choice([None, self.random.randint(-7, 7)]) for _ in "be")
        return slice(begin, end, self.random.choice([1, 1, 2, -1, -3]))

    def test_strided_slice(self) -> None:
        for kind in self.kinds(KINDS, 8):
            x = self.operand(self.shape(large=False), kind)
            index = [self.any_index(extent) for extent in x.shape]
            start = self.random.randint(0, len(index))
            index[start:] = [..., *index[start + 2 :]] if self.flip() else []
            if self.flip():
                index.insert(self.random.randint(0, len(index)), None)
            masks, entries = [0] * 5, []
            for bit, each in enumerate(index):
                part = each if isinstance(each, slice) else slice(0, 0, 1)
                is_point = isinstance(each, int)
                flags = [part.start is None, each is ..., part.stop is None, each is None, is_point]
                masks = [mask | flag << bit for mask, flag in zip(masks, flags)]
                entries.append([each if is_point else part.start or 0, part.stop or 0, part.step])
            lists, expected = np.array(entries, "int64").reshape(-1, 3).T, x.values[tuple(index)]
            self.custom("strided_slice", [x], expected, i=[*masks, *lists.flat])
            inputs = [x, *(self.holding(values, "int32") for values in lists)]
            self.custom("strided_slice", inputs, expected, i=masks)

    def test_scatter(self) -> None:
        for kind in self.kinds(NUMBERS, 1):
            for name, axes in [("scatter_add", 1), ("scatter_nd_add", 2)]:
                x = self.holding(self.generator.integers(0, 9, (4, 3, 20)), kind)
                picks = self.generator.integers(0, 3, (2, 3, axes))
                updates = self.holding(self.generator.integers(0, 9, (2, 3, *x.shape[axes:])), kind)
                inputs = [x, self.holding(picks if axes > 1 else picks[..., 0], "int32"), updates]
                added, replaced = wide(x), wide(x)
                np.add.at(added, tuple(np.moveaxis(picks, -1, 0)), wide(updates))
                replaced[tuple(np.moveaxis(picks, -1, 0))] = wide(updates)
                self.custom(name, inputs, added)
                self.custom("scatter_upd" if axes == 1 else "scatter_nd_update", inputs, replaced)

    def test_scatter_writes_nothing_if_an_index_is_out_of_range(self) -> None:
        x, picks = self.holding([1, 2], "float32"), self.holding([0, 2], "int32")
        op = CustomCall("scatter_add", [x, picks, x])
        self.assertRaisesRegex(Nd4jError, "index 2 is out of range", op.run, [x])
        self.check(x, [1, 2])


class Sequences(Case):
    def test_range(self) -> None:
        for bounds in [(5,), (2, 9), (9, 2), (9, -4, -3), (2**60, 2**60 + 7, 3)]:
            expected = np.array(range(*bounds), "int64")
            self.custom("range", [], expected, "int64", i=bounds)
            self.custom("range", [self.holding(n, "int64") for n in bounds], expected)
        self.custom("range", [], np.arange(0.5, 3, 0.75), "float32", t=[0.5, 3, 0.75])

    def test_lin_space(self) -> None:
        for kind in FLOATS:
            inputs = [self.holding(-1, kind), self.holding(6, kind), self.holding(12, "int32")]
            self.custom("lin_space", inputs, np.linspace(-1, 6, 12), ulps=2, magnitude=6)
