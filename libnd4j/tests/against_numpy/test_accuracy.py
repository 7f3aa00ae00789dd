"""The error of the vector maths functions. It prints the figures that the manual quotes."""

import math
from typing import Any

import numpy as np
from binding import Values, call, dense
from cases import Case

# The op number, the reference, and the bound in ULPs.
FUNCTIONS: dict[str, tuple[int, Any, float]] = {
    "exp": (23, np.exp, 1.5),
    "log": (24, np.log, 4),
    "tanh": (29, np.tanh, 4),
}


class Accuracy(Case):
    def arguments(self, kind: str) -> Values:
        """Bit patterns, which cover every magnitude, and then the ranges where results vary most."""
        count = 50_000 * self.scale
        patterns = np.frombuffer(self.generator.bytes(count * np.dtype(kind).itemsize), kind)
        ranges = [self.generator.uniform(-limit, limit, count) for limit in (2, 10, 110, 750)]
        return np.concatenate([patterns, *ranges]).astype(kind)

    def test_error_in_ulps(self) -> None:
        for name, (number, reference, bound) in FUNCTIONS.items():
            for kind in ["float32", "float64"]:
                x = dense(self.arguments(kind), kind)
                exact = reference(x.values.astype("longdouble"))
                call("execTransformStrict", None, number, x, x, None)
                rounded = exact.astype(kind)
                finite = np.isfinite(rounded)
                np.testing.assert_array_equal(x.values[~finite], rounded[~finite])
                worst = np.max(
                    np.abs(x.values - exact)[finite] / np.spacing(np.abs(rounded[finite]))
                )
                print(f"{name} {kind}: {worst:.2f} ULP")
                self.assertLessEqual(worst, bound, (name, kind))

    def test_exact_gelu_keeps_its_digits_in_the_tail(self) -> None:
        x = dense(self.generator.uniform(-12.9, 8, 50_000 * self.scale), "float32")
        given = x.values.astype("float64")
        exact = given / 2 * np.vectorize(math.erfc)(-given / math.sqrt(2))
        call("execTransformStrict", None, 55, x, x, None)
        errors = np.abs(x.values - exact) / np.spacing(np.abs(exact).astype("float32"))
        print(f"exact GELU float32: {errors.max():.2f} ULP")
        # With no fused multiply-add, or by erfc, an argument's rounding grows by its square.
        is_fused = call("optimalLevel") >= 2
        self.assertLessEqual(np.max(errors - (0 if is_fused else 2 * given**2)), 12)

    def test_exact_gelu_of_every_16_bit_value(self) -> None:
        bits = np.arange(2**16, dtype="uint32")
        for kind, values in [
            ("float16", bits.astype("uint16").view("float16")),
            ("bfloat16", (bits << 16).view("float32")),
        ]:
            x = dense(values, kind)
            given = x.values.astype("float64")
            z = dense(np.zeros(x.shape), kind)
            call("execTransformStrict", None, 55, x, z, None)
            self.check(z, given / 2 * np.vectorize(math.erfc)(-given / math.sqrt(2)), ulps=1)
