import math
from collections.abc import Callable
from typing import Any

import numpy as np
from binding import TYPES, Array, Shape, Values, call, dense, encode
from cases import FLOATS, INTEGERS, KINDS, NUMBERS, Case, axes_array, wide

Function = Callable[..., Any]


def divide(x: Values, y: Values) -> Any:
    return x / y if x.dtype.kind == "f" else (x - np.fmod(x, y)) // y


def sigmoid(x: Values) -> Any:
    return np.exp(-np.logaddexp(0, -x.astype("longdouble")))


def elu(x: Values, alpha: Any) -> Any:
    return np.where(x >= 0, x, alpha * np.expm1(x))


# The pairwise, broadcast and scalar numbers of each op, then its meaning.
ARITHMETIC: dict[str, tuple[int, int, int, Function]] = {
    "Add": (0, 0, 0, np.add),
    "Subtract": (6, 1, 1, np.subtract),
    "Multiply": (3, 2, 2, np.multiply),
    "Divide": (2, 3, 3, divide),
    "ReverseDivide": (11, 4, 4, lambda x, y: divide(y, x)),
    "ReverseSubtract": (5, 5, 5, lambda x, y: y - x),
    "Copy": (1, 6, 14, lambda x, y: y),
    "Pow": (4, 7, 31, np.power),
    "Max": (7, 14, 6, np.maximum),
    "Min": (8, 13, 13, np.minimum),
    "Mod": (23, 22, 15, np.fmod),
    "FloorDiv": (18, 19, 20, np.floor_divide),
    "FloorMod": (19, 18, 21, np.mod),
    "SquaredSubtract": (20, 17, 22, lambda x, y: (x - y) ** 2),
    "Atan2": (16, 26, 26, lambda x, y: np.arctan2(y, x)),
}
ACTIVATIONS: dict[int, Function] = {
    7: elu,
    35: lambda x, alpha: np.where(x < 0, alpha * x, x),
    37: lambda x, value: np.where(np.isnan(x), value, x),
    39: np.maximum,
    40: lambda x, cutoff: np.minimum(np.maximum(x, cutoff), 6),
    41: lambda x, cutoff: (x > cutoff) * 1.0,
}
COMPARISONS: dict[int, Function] = {
    0: np.equal,
    1: np.greater,
    2: np.less,
    3: lambda x, y: (x == y) | (np.abs(x.astype("longdouble") - y) <= 1),
    4: np.greater_equal,
    6: np.not_equal,
    7: np.logical_and,
    8: np.logical_or,
    9: np.logical_xor,
    11: np.less_equal,
}
SAME: dict[int, Function] = {
    0: np.abs,
    1: np.sign,
    3: np.negative,
    4: np.round,
    6: lambda x: x * x * x,
    11: lambda x: divide(np.ones_like(x), x),
    12: np.square,
    15: lambda x: x,
    17: lambda x: np.ceil(x) if x.dtype.kind == "f" else x,
    18: lambda x: np.floor(x) if x.dtype.kind == "f" else x,
    19: lambda x: np.clip(x, 1, 3),
}
STRICT: dict[int, Function] = {
    22: np.cos,
    23: np.exp,
    24: np.log,
    26: sigmoid,
    27: np.sin,
    28: lambda x: np.logaddexp(0, x),
    29: np.tanh,
    30: np.arccos,
    31: np.arcsin,
    32: np.arctan,
    39: np.sinh,
    40: np.cosh,
    41: np.tan,
    42: lambda x: 1.0507009873554805 * elu(x, 1.6732632423543772),
    43: lambda x: x * sigmoid(x),
    44: np.log1p,
    45: np.vectorize(math.erf, otypes="d"),
    51: np.expm1,
    53: lambda x: x * sigmoid(1.702 * x),
    55: lambda x: x / 2 * np.vectorize(math.erfc, otypes="d")(-x / math.sqrt(2)),
}


def spread(values: Values, axes: Shape, shape: Shape) -> Values:
    return values.reshape([n if axis in axes else 1 for axis, n in enumerate(shape)])


class Binary(Case):
    def valid(self, name: str, shape: Shape, kind: str) -> Array:
        """Leaves out the integer operands that NumPy refuses, or that libnd4j does."""
        if kind in FLOATS or not ("Div" in name or "Mod" in name or name == "Pow"):
            return self.operand(shape, kind)
        values = self.numbers(shape, kind, special=name != "Pow")
        return self.holding(
            np.abs(values) if name == "Pow" else np.where(values == 0, 3, values), kind
        )

    def run_family(self, family: int, number: int, name: str, kind: str, meaning: Function) -> None:
        """Family 0 is pairwise, 1 broadcast, 2 scalar, and 3 one scalar for each sub-array."""
        suffix = "Bool" if name == "comparison" else ""
        shape = self.shape(min_rank=family % 2)
        axes = self.axes(len(shape))
        others = tuple(axis for axis in range(len(shape)) if axis not in axes)
        spanned = [tuple(range(len(shape))), axes, (), others][family]
        x = self.valid(name, shape, kind)
        y = self.valid(name, tuple(shape[axis] for axis in spanned), kind)
        z = self.blank(shape, "bool" if suffix else kind)
        operands = [wide(x), spread(wide(y), spanned, shape)]
        tolerance = encode([1], kind)
        given_axes = axes_array(self.spelt(axes, len(shape)))
        if family == 0:
            call(f"execPairwiseTransform{suffix}", None, number, x, y, z, tolerance)
        elif family == 1:
            if y.shape != shape and self.flip(0.2):
                x, y, operands = y, x, operands[::-1]
            call(
                f"execBroadcast{suffix}",
                None,
                number,
                x,
                y,
                z,
                *([tolerance] if suffix else []),
                given_axes,
            )
        elif family == 2:
            call(f"execScalar{suffix}", None, number, x, z, y, tolerance)
        else:
            call(
                f"execScalar{suffix}Tad", None, number, x, z, y, tolerance, given_axes, *[None] * 4
            )
        expected = meaning(*np.broadcast_arrays(*operands))
        self.check(z, expected, name, family, number, x, y, axes, ulps=4)

    def test_arithmetic(self) -> None:
        for name, (pairwise, broadcast, scalar, meaning) in ARITHMETIC.items():
            for kind in self.kinds(FLOATS if name == "Atan2" else NUMBERS, 3):
                for family, number in enumerate([pairwise, broadcast, scalar, scalar]):
                    self.run_family(family, number, name, kind, meaning)

    def test_activations(self) -> None:
        for number, meaning in ACTIVATIONS.items():
            for kind in self.kinds(FLOATS, 5):
                self.run_family(2, number, "activation", kind, meaning)

    def test_comparisons(self) -> None:
        for number, meaning in COMPARISONS.items():
            for kind in self.kinds(KINDS, 2):
                for family in range(4):
                    self.run_family(family, number, "comparison", kind, meaning)

    def test_custom_ops_broadcast_and_promote(self) -> None:
        promotions = [(kind, kind, kind) for kind in NUMBERS] + [
            ("int8", "uint8", "int32"),
            ("int64", "float16", "float16"),
            ("float16", "bfloat16", "float32"),
            ("float32", "float64", "float64"),
            ("bool", "int8", "int8"),
            ("int64", "int32", "int64"),
        ]
        for name in ["Add", "Subtract", "Multiply", "Divide"]:
            for first, second, result in promotions * 3 * self.scale:
                shape = self.shape()
                x_shape, y_shape = (tuple(1 if self.flip(0.3) else n for n in shape) for _ in "xy")
                x = self.operand(x_shape, first, special=first == second)
                y = self.valid(name, y_shape[self.random.randint(0, len(shape)) :], second)
                common = "float64" if result in FLOATS else "int64"
                expected = ARITHMETIC[name][3](wide(x).astype(common), wide(y).astype(common))
                self.custom(name.lower(), [x, y], expected, result, ulps=2)

    def test_a_floating_scalar_does_not_round_an_integer_result(self) -> None:
        z = self.blank((1,), "int32")
        call("execScalar", None, 0, dense([2**30 + 1], "int32"), z, dense(2, "float32"), None)
        self.check(z, [2**30 + 3])

    def test_result_may_overlap_an_operand_in_any_way(self) -> None:
        for kind in self.kinds(NUMBERS, 4):
            side = self.random.choice([3, 40, 300])
            whole = dense(self.numbers((side + 1, side), kind), kind)
            z = whole.through(whole.view[1:])
            other = self.random.choice([z.view, z.view.T, z.view[::-1], whole.view[:-1]])
            y = whole.through(other)
            expected = np.maximum(z.values, y.values)
            call("execPairwiseTransform", None, 7, z, y, z, None)
            np.testing.assert_array_equal(z.values, expected)

    def test_operands_of_one_layout_may_overlap_by_any_amount(self) -> None:
        for kind in ["float32", "float64"]:
            for step in (1, 2, -1):
                for shift in (-300, -299, -1, 0, 1, 299, 300):
                    whole = dense(self.numbers((1800,), kind), kind)
                    z = whole.through(whole.view[600::step][:300])
                    x = whole.through(whole.view[600 + shift * step :: step][:300])
                    expected = x.values + x.values
                    call("execPairwiseTransform", None, 0, x, x, z, None)
                    np.testing.assert_array_equal(z.values, expected, str((step, shift)))

    def test_results_too_large_for_the_cache(self) -> None:
        x = dense(self.generator.random((2051, 2049), "float32"), "float32")
        z = dense(np.zeros(x.view.size + 2), "float32")
        inner = z.through(z.view[1:-1].reshape(x.shape))
        call("execPairwiseTransform", None, 0, x, x, inner, None)
        np.testing.assert_array_equal(z.view, np.pad(2 * x.view.ravel(), 1))
        inner = z.through(z.view[1:-1].reshape(x.shape[::-1]))
        call("execTransformAny", None, 0, x.through(x.view.T), inner, None)
        np.testing.assert_array_equal(z.view, np.pad(x.view.T.ravel(), 1))


class Transforms(Case):
    def test_same(self) -> None:
        for number, meaning in SAME.items():
            for kind in self.kinds(NUMBERS, 4):
                x = self.operand(self.shape(), kind)
                if number == 11 and kind in INTEGERS:
                    x = self.holding(np.where(x.values == 0, 1, x.values), kind)
                z = self.blank(x.shape, kind)
                call("execTransformSame", None, number, x, z, encode([1, 3], kind))
                self.check(z, meaning(wide(x)), number, x, ulps=2)

    def test_strict(self) -> None:
        for number, meaning in STRICT.items():
            for kind in self.kinds(FLOATS, 8):
                x = self.operand(self.shape(), kind)
                z = self.blank(x.shape, kind)
                call("execTransformStrict", None, number, x, z, None)
                # Either GELU rounds a multiple of x, and an exponential magnifies that.
                self.check(z, meaning(wide(x)), number, x, ulps=200 if number in (53, 55) else 6)

    def test_float(self) -> None:
        for number, power in [(1, 1), (3, -1)]:
            for kind in self.kinds(KINDS, 4):
                x = self.operand(self.shape(), kind)
                z = self.blank(x.shape, self.random.choice(FLOATS))
                call("execTransformFloat", None, number, x, z, None)
                self.check(z, np.sqrt(wide(x)) ** float(power), number, x, ulps=2)

    def test_bool(self) -> None:
        tests: dict[int, Function] = {1: np.isinf, 2: np.isnan, 3: np.isfinite, 7: np.logical_not}
        for number, meaning in tests.items():
            for kind in self.kinds(KINDS, 4):
                x = self.operand(self.shape(), kind)
                z = self.blank(x.shape, "bool")
                call("execTransformBool", None, number, x, z, None)
                self.check(z, meaning(wide(x)), number, x)

    def test_assign_and_cast_between_all_types(self) -> None:
        for target in KINDS:
            for kind in self.kinds(KINDS, 4):
                x = self.operand(self.shape(), kind)
                expected = wide(x)
                if kind in FLOATS and target in INTEGERS:
                    limits = np.iinfo(target)
                    expected = np.clip(
                        np.nan_to_num(expected).astype("longdouble"), limits.min, limits.max
                    )
                z = self.blank(x.shape, target)
                call("execTransformAny", None, 0, x, z, None)
                # The reference rounds twice on the way to bfloat16.
                ulps = 0.001 if target == "bfloat16" else 0
                self.check(z, expected, x, ulps=ulps)
                self.custom("cast", [x], expected, target, ulps=ulps, i=[TYPES[target][0]])

    def test_float16_conversion_is_exact_at_every_boundary(self) -> None:
        halves = np.arange(1 << 16).astype("uint16").view("float16")
        widened = self.blank(halves.shape, "float32")
        call("execTransformAny", None, 0, dense(halves, "float16"), widened, None)
        self.check(widened, halves)
        for kind in ["float32", "float64"]:
            middles = (halves[:-1].astype(kind) + halves[1:].astype(kind)) / 2
            middles = np.append(middles, np.array([65520, -65520, 1e30], kind))
            values = np.concatenate(
                [middles, np.nextafter(middles, np.inf), np.nextafter(middles, -np.inf)]
            )
            narrowed = self.blank(values.shape, "float16")
            call("execTransformAny", None, 0, dense(values, kind), narrowed, None)
            self.check(narrowed, values, kind)
