import math
from typing import Any

import numpy as np
from binding import Array, CustomCall, Shape
from cases import KINDS, NUMBERS, Case, wide


def with_extent(shape: Shape, axis: int, extent: int) -> Shape:
    return (*shape[:axis], extent, *shape[axis + 1 :])


class ShapeOps(Case):
    def along(self, kind: str) -> tuple[Array, int, int]:
        """An operand, one of its axes, and that axis as a caller may spell it."""
        x = self.operand(self.shape(min_rank=1), kind)
        axis = self.random.randrange(len(x.shape))
        return x, axis, self.spelt([axis], len(x.shape))[0]

    def listed(self, name: str, x: Array, values: Any, expected: Any, leading: Shape = ()) -> None:
        """Passes a list as integer arguments, and then as an input."""
        self.custom(name, [x], expected, i=[*leading, *values])
        self.custom(
            name, [x, self.holding(np.array(values, "int64"), "int64")], expected, i=leading
        )

    def test_concat_and_stack(self) -> None:
        for kind in self.kinds(KINDS, 8):
            x, axis, spelt = self.along(kind)
            parts = [x] + [self.operand(with_extent(x.shape, axis, n), kind) for n in (2, 0, 1)]
            expected = np.concatenate([p.values for p in parts], axis)
            self.custom("concat", parts, expected, i=[spelt])
            self.custom("concat", [*parts, self.holding(spelt, "int32")], expected, b=[True])
            parts = [x, self.operand(x.shape, kind)]
            self.custom("stack", parts, np.stack([p.values for p in parts], spelt), i=[spelt])

    def test_split(self) -> None:
        for kind in self.kinds(KINDS, 8):
            x, axis, spelt = self.along(kind)
            count = self.random.choice([n for n in range(1, 9) if x.shape[axis] % n == 0])
            expected = np.split(x.values, count, axis)
            inputs = self.random.choice(
                [[x], [x, self.holding(spelt, "int32")], [self.holding(spelt, "int64"), x]]
            )
            op = CustomCall("split", inputs, i=[count, spelt])
            self.assertEqual(op.infer(), [(kind, part.shape) for part in expected])
            results = [self.blank(part.shape, kind) for part in expected]
            op.run(results)
            for result, part in zip(results, expected):
                self.check(result, part, x, axis)

    def test_gather(self) -> None:
        for kind in self.kinds(KINDS, 10):
            x, axis, spelt = self.along(kind)
            shape = self.random.choice([(), (3,), (2, 3), (0,)]) if x.shape[axis] else (0,)
            indices = self.generator.integers(0, max(x.shape[axis], 1), shape)
            expected = np.take(x.values, indices, axis)
            self.custom(
                "gather",
                [x, self.holding(indices, self.random.choice(["int32", "int64"]))],
                expected,
                i=[spelt],
            )
            if shape in [(), (3,)]:
                self.custom("gather", [x], expected, i=[spelt, *np.ravel(indices)])

    def test_slice(self) -> None:
        for kind in self.kinds(KINDS, 8):
            x = self.operand(self.shape(), kind)
            begins = [self.random.randint(0, n // 2) for n in x.shape]
            sizes = [
                self.random.choice([-1, self.random.randint(0, n - b)])
                for n, b in zip(x.shape, begins)
            ]
            expected = x.values[
                tuple(slice(b, None if s < 0 else b + s) for b, s in zip(begins, sizes))
            ]
            self.custom("slice", [x], expected, i=begins + sizes)
            self.custom(
                "slice", [x, self.holding(begins, "int32"), self.holding(sizes, "int64")], expected
            )

    def test_tile_permute_and_reshape(self) -> None:
        for kind in self.kinds(KINDS, 10):
            x = self.operand(self.shape(large=False), kind)
            repeats = [self.random.choice([1, 1, 2, 2, 3, 0]) for _ in x.shape]
            self.listed("tile", x, repeats, np.tile(x.values, repeats))
            order = self.random.sample(range(len(x.shape)), len(x.shape))
            self.listed("permute", x, self.spelt(order, len(order)), x.values.transpose(order))
            self.custom("permute", [x], x.values.T)
            shape = [x.shape[axis] for axis in order]
            cut = self.random.randint(0, len(shape))
            shape = [*shape[:cut], -1 if x.view.size else math.prod(shape[cut:])]
            self.listed(
                "reshape", x, shape, x.values.reshape(shape), self.random.choice([(), (-99,)])
            )
            self.listed("reshape", x, shape, x.values.reshape(shape, order="F"), (-102,))

    def test_pad(self) -> None:
        for kind in self.kinds(KINDS, 12):
            mode = self.random.randrange(3)
            x = self.operand(self.shape(min_rank=1, empty=mode == 0, large=False), kind)
            limits = [[3, min(n - 1, 5), min(n, 5)][mode] for n in x.shape]
            amounts = [[self.random.randint(0, limit) for _ in range(2)] for limit in limits]
            options: Any = [{"constant_values": 1}, {"mode": "reflect"}, {"mode": "symmetric"}][
                mode
            ]
            expected = np.pad(x.values, amounts, **options)
            inputs = [x, self.holding(amounts, "int32")]
            self.custom("pad", inputs, expected, i=[mode], t=[1])
            self.custom("pad", [*inputs, self.holding(1, kind)], expected, i=[mode])

    def test_onehot(self) -> None:
        for kind in self.kinds(["int8", "int32", "int64", "float32"], 12):
            depth = self.random.randint(0, 6)
            x = self.holding(self.generator.integers(-1, depth + 1, self.shape(large=False)), kind)
            axis = self.random.randint(-1, len(x.shape))
            hits = np.moveaxis(x.values[..., None] == np.arange(depth), -1, axis)
            self.custom("onehot", [x], hits, "float32", i=[axis, depth])
            self.custom("onehot", [x], np.where(hits, 5, -2), "float32", i=[axis, depth], t=[5, -2])

    def test_cumsum(self) -> None:
        for kind in self.kinds(NUMBERS, 12):
            x, axis, spelt = self.along(kind)
            exclusive, backwards = self.flip(), self.flip()
            terms = np.moveaxis(wide(x), axis, 0)[:: -1 if backwards else 1]
            if exclusive:
                terms = np.concatenate([np.zeros_like(terms[:1]), terms[:-1]])
            expected = np.moveaxis(terms.cumsum(0)[:: -1 if backwards else 1], 0, axis)
            self.custom("cumsum", [x], expected, ulps=1, i=[exclusive, backwards, spelt])
            self.custom("cumsum", [x], wide(x).cumsum().reshape(x.shape), ulps=1)

    def test_top_k(self) -> None:
        for kind in self.kinds(KINDS, 10):
            x = self.operand(self.shape(min_rank=1), kind)
            k, by_value = self.random.randint(0, x.shape[-1]), self.flip()
            # Sorting the reversed rows and reading backwards puts NaN first and ties in order.
            order = x.shape[-1] - 1 - np.argsort(x.values[..., ::-1], kind="stable")[..., ::-1]
            positions = order[..., :k] if by_value else np.sort(order[..., :k])
            op = CustomCall("top_k", [x], i=[k], b=[by_value])
            self.assertEqual(op.infer(), [(kind, positions.shape), ("int64", positions.shape)])
            results = [
                self.blank(positions.shape, kind),
                self.blank(positions.shape, self.random.choice(["int32", "int64"])),
            ]
            op.run(results)
            self.check(results[0], np.take_along_axis(x.values, positions, -1), x, k)
            self.check(results[1], positions, x, k)
