import math
from typing import Any

import numpy as np
from binding import CustomCall, Values, dense
from cases import FLOATS, NUMBERS, Case, wide

SIDES = [0, 1, 1, 2, 3, 7, 20, 65, 130]


class Products(Case):
    def test_matmul(self) -> None:
        for kind in self.kinds(NUMBERS, 30):
            m, k, n = (self.random.choice(SIDES) for _ in range(3))
            batches = self.random.choice(
                [((), ()), ((), ()), ((3,), (3,)), ((2, 1), (3,)), ((), (4,))]
            )
            a = self.operand((*batches[0], m, k) if self.flip(0.9) else (k,), kind, special=False)
            b = self.operand((*batches[1], k, n) if self.flip(0.9) else (k,), kind, special=False)
            alpha, beta = (0.5, -2.0) if kind in FLOATS and self.flip() else (1, 0)
            product = wide(a) @ wide(b)
            c = self.holding(self.numbers(np.shape(product), kind, special=beta == 0), kind)
            expected = alpha * product + (beta * wide(c) if beta else 0)
            flags = [self.flip() for _ in range(3)]
            given = [
                x.through(x.view.swapaxes(-1, -2)) if flag and x.view.ndim > 1 else x
                for x, flag in zip([a, b, c], flags)
            ]
            op = CustomCall("matmul", given[:2], i=flags, t=[alpha, beta])
            self.assertEqual(op.infer(), [(kind, given[2].shape)])
            op.run(given[2:])
            self.check(
                c, expected, a, b, flags, ulps=16, magnitude=np.abs(wide(a)) @ np.abs(wide(b)) + 8
            )

    def test_small_products_of_any_layout(self) -> None:
        for _ in self.kinds(["float32"], 20):
            m, k, n = (self.random.choice([32, 33, 47, 64, 100, 128]) for _ in range(3))
            batch = self.random.choice([(), (), (2,), (2, 3)])
            # Whole numbers, whose products are exact in any order.
            a, b = (
                self.holding(self.numbers((*batch, *sides), "int8", special=False), "float32")
                for sides in [(m, k), (k, n)]
            )
            self.custom("matmul", [a, b], wide(a) @ wide(b))

    def test_matmul_into_its_own_operand(self) -> None:
        x = self.holding(self.numbers((40, 40), "float64", special=False), "float64")
        expected = wide(x) @ wide(x)
        CustomCall("matmul", [x, x]).run([x])
        self.check(x, expected, ulps=16, magnitude=200)

    def test_tensormmul(self) -> None:
        for kind in self.kinds(NUMBERS, 15):
            inner, a_free, b_free = (
                [
                    self.random.choice([0, 1, 2, 3, 3, 5, 5, 9])
                    for _ in range(self.random.randint(0, 2))
                ]
                for _ in range(3)
            )
            operands, axes = [], []
            for free in (a_free, b_free):
                extents = inner + free
                order = self.random.sample(range(len(extents)), len(extents))
                operands.append(self.operand(tuple(extents[i] for i in order), kind, special=False))
                axes.append([order.index(i) for i in range(len(inner))])
            expected = np.tensordot(wide(operands[0]), wide(operands[1]), (axes[0], axes[1]))
            self.custom(
                "tensormmul",
                operands,
                expected,
                ulps=16,
                magnitude=4 * math.prod(inner),
                i=[len(inner), *axes[0], len(inner), *axes[1]],
            )


class Layers(Case):
    def test_softmax(self) -> None:
        for kind in self.kinds(FLOATS, 30):
            x = self.operand(self.shape(min_rank=1), kind)
            axis = self.random.randint(-1, len(x.shape) - 1)
            shifted = wide(x) - wide(x).max(axis, keepdims=True, initial=-np.inf)
            logarithm = shifted - np.log(
                np.exp(shifted.astype("longdouble")).sum(axis, keepdims=True)
            )
            listed = [axis] if axis >= 0 else []
            self.custom("log_softmax", [x], logarithm, ulps=16, magnitude=1, i=listed)
            self.custom("softmax", [x], np.exp(logarithm), ulps=128, i=listed)

    def test_relu_and_biasadd(self) -> None:
        for kind in self.kinds(NUMBERS, 6):
            x = self.operand(self.shape(min_rank=2), kind)
            self.custom("relu", [x], np.maximum(wide(x), 0))
            self.custom("relu", [x], np.maximum(wide(x), 2), t=[2])
            for axis in (1, -1):
                bias = self.operand((x.shape[axis],), kind)
                expected = np.moveaxis(np.moveaxis(wide(x), axis, -1) + wide(bias), -1, axis)
                self.custom("biasadd", [x, bias], expected, ulps=1, b=[axis == 1])

    def test_layer_norm(self) -> None:
        for kind in self.kinds(FLOATS, 20):
            x = self.operand(self.shape(min_rank=2, empty=False), kind)
            axes = self.axes(len(x.shape))
            epsilon = self.random.choice([1e-5, 0.1])
            # With a boolean argument the weights span the channels, and else the normalised axes.
            flags = [self.flip()] if self.flip(0.7) else []
            spanned = axes if not flags else (1 if flags[0] else len(x.shape) - 1,)
            weights = [
                self.operand(tuple(x.shape[a] for a in spanned), kind, special=False)
                for _ in range(self.random.randint(1, 2))
            ]
            gain, *bias = (
                wide(w).reshape([n if a in spanned else 1 for a, n in enumerate(x.shape)])
                for w in weights
            )
            values = wide(x).astype("longdouble")
            expected = (values - values.mean(axes, keepdims=True)) / np.sqrt(
                values.var(axes, keepdims=True) + epsilon
            ) * gain + sum(bias)
            self.custom(
                "layer_norm",
                [x, *weights],
                expected,
                ulps=64,
                magnitude=1000 if kind == "float64" else 8,
                i=axes,
                t=[epsilon],
                b=flags,
            )

    def test_layer_norm_of_a_constant_row_is_its_bias(self) -> None:
        inputs = [self.holding(values, "float32") for values in ([[3, 3], [1, 5]], [2, 2], [7, 8])]
        self.custom("layer_norm", inputs, [[7, 8], [5, 10]], i=[1])
        tenths = self.holding([0.1] * 3, "float64")
        self.custom("layer_norm", [tenths, tenths], [0, 0, 0])

    def test_layer_norm_of_long_rows_of_any_scale(self) -> None:
        for width in [40, 256, 1031, 8200, 70_001]:
            noise = self.generator.normal(0, 1, width)
            scales = [1, 1e-42, 1e-30, 1e-15, 1e25, 5e37]
            rows = [noise * scale for scale in scales]
            rows += [noise + 1e6, 1 + (noise > 2) * 2.0**-23, np.append(1e5, noise[1:])]
            x = dense([*rows, np.full(width, 3e38)], "float32")
            gain, bias = (dense(self.generator.normal(0, 1, width), "float32") for _ in range(2))
            deviations = wide(x) - wide(x).mean(1, keepdims=True)
            standard = np.nan_to_num(deviations / deviations.std(1, keepdims=True))
            for weights in [[gain], [gain, bias]]:
                z = dense(np.zeros(x.shape), "float32")
                CustomCall("layer_norm", [x, *weights]).run([z])
                terms = [standard * wide(gain), *(wide(each) for each in weights[1:])]
                allowed = 4 * 2.0**-23 * (np.abs(wide(gain)) + sum(np.abs(each) for each in terms))
                errors = (np.abs(wide(z) - sum(terms)) / allowed).max(1)
                self.assertTrue(np.all(errors <= 1), (width, errors))

    def test_softmax_of_long_masked_rows(self) -> None:
        for kind in ["float32", "float16", "bfloat16"]:
            for width in [256, 1031, 8200]:
                values = self.generator.normal(0, 2, (4, width))
                values[0, : width - 3] = values[1] = -np.inf
                values[2, -1] = np.nan
                x = dense(values, kind)
                shifted = wide(x) - wide(x).max(1, keepdims=True)
                logarithms = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
                self.custom("softmax", [x], np.exp(logarithms), ulps=32)
                self.custom("log_softmax", [x], logarithms, ulps=32, magnitude=1)

    def test_batchnorm(self) -> None:
        for kind in self.kinds(FLOATS, 8):
            x = self.operand(self.shape(min_rank=1), kind)
            axes, scales, shifts = self.axes(len(x.shape)), self.flip(), self.flip()
            spanned = tuple(x.shape[a] for a in axes)
            mean, gain, offset = (self.operand(spanned, kind, special=False) for _ in range(3))
            variance = self.holding(self.generator.random(spanned), kind)
            spread = [n if a in axes else 1 for a, n in enumerate(x.shape)]
            m, v, g, o = (wide(each).reshape(spread) for each in (mean, variance, gain, offset))
            scaled = (wide(x) - m) / np.sqrt(v + 0.01) * (g if scales else 1)
            self.custom(
                "batchnorm",
                [x, mean, variance, *[gain] * scales, *[offset] * shifts],
                scaled + o * shifts,
                ulps=8,
                magnitude=np.abs(scaled),
                i=[scales, shifts, *self.spelt(axes, len(x.shape))],
                t=[0.01],
            )

    def test_dot_product_attention(self) -> None:
        for kind in self.kinds(FLOATS, 6):
            batch, scales = self.random.choice([(2,), (2, 3)]), self.flip()
            queries, steps = self.random.choice([1, 5]), self.random.choice([1, 7, 40])
            q, k, v = (
                self.holding(self.generator.normal(0, 1, (*batch, *sides)), kind)
                for sides in [(8, queries), (8, steps), (3, steps)]
            )
            kept = self.generator.random((2, steps)) < (0.6 if (masks := self.flip()) else 1)
            kept[:, 0] = True
            scores = wide(k).swapaxes(-1, -2) @ wide(q) / (math.sqrt(8) if scales else 1)
            weights = np.exp(scores) * kept.reshape(2, *[1] * (len(batch) - 1), steps, 1)
            weights /= weights.sum(-2, keepdims=True)
            inputs, expected = [q, k, v, *[self.holding(kept, kind)] * masks], wide(v) @ weights
            self.custom(
                "dot_product_attention", inputs, expected, ulps=64, magnitude=4, i=[scales, 0]
            )
            outputs = [self.blank(values.shape, kind) for values in (expected, weights)]
            CustomCall("dot_product_attention", inputs, i=[scales, 1]).run(outputs)
            self.check(outputs[1], weights, inputs, ulps=64, magnitude=1)


class Windows(Case):
    def geometry(self) -> tuple[list[int], tuple[int, ...]]:
        """The nine shared integer arguments, and an NCHW shape that they fit."""
        kernel, stride, dilation = (
            [self.random.randint(1, top) for _ in "hw"] for top in (4, 3, 2)
        )
        padding = [self.random.randint(0, k // 2) for k in kernel]
        sides = [(k - 1) * d + self.random.choice([1, 2, 5, 24]) for k, d in zip(kernel, dilation)]
        shape = (self.random.choice([0, 1, 2, 2, 3, 3]), self.random.choice([1, 3, 18]), *sides)
        return [*kernel, *stride, *padding, *dilation, int(self.flip(0.4))], shape

    @staticmethod
    def windows(images: Values, arguments: list[int], fill: Any) -> Values:
        """As [image, channel, row, column, kernel row, kernel column]."""
        amounts, spans = [(0, 0), (0, 0)], []
        for side, extent in enumerate(images.shape[2:]):
            kernel, stride, padding, dilation = arguments[side:8:2]
            spans.append((kernel - 1) * dilation + 1)
            total = (
                max((math.ceil(extent / stride) - 1) * stride + spans[-1] - extent, 0)
                if arguments[8]
                else 2 * padding
            )
            amounts.append((total // 2, total - total // 2))
        padded = np.pad(images, amounts, constant_values=fill)
        every = (
            np.lib.stride_tricks.sliding_window_view(padded, (1, 1, *spans))[..., 0, 0, :, :]
            if padded.size
            else np.zeros(
                (
                    *padded.shape[:2],
                    padded.shape[2] - spans[0] + 1,
                    padded.shape[3] - spans[1] + 1,
                    *spans,
                )
            )
        )
        return every[:, :, :: arguments[2], :: arguments[3], :: arguments[6], :: arguments[7]]

    def test_conv2d(self) -> None:
        for kind in self.kinds(FLOATS, 30):
            arguments, shape = self.geometry()
            channels_last, layout, outputs = (
                self.flip(),
                self.random.randrange(3),
                self.random.choice([1, 4, 9, 16, 37]),
            )
            order = (0, 2, 3, 1) if channels_last else (0, 1, 2, 3)
            x = self.operand(shape, kind, special=False)
            w = self.operand((outputs, shape[1], *arguments[:2]), kind, special=False)
            bias = [self.operand((outputs,), kind, special=False)] if self.flip() else []
            expected = np.einsum(
                "nchwij,ocij->nohw", self.windows(wide(x), arguments, 0), wide(w)
            ) + sum(wide(b)[:, None, None] for b in bias)
            weights = w.through(
                w.view.transpose([(2, 3, 1, 0), (0, 1, 2, 3), (0, 2, 3, 1)][layout])
            )
            self.custom(
                "conv2d",
                [x.through(x.view.transpose(order)), weights, *bias],
                expected.transpose(order),
                ulps=16,
                magnitude=4 * w.view[0].size + 8,
                i=[*arguments, channels_last, layout],
            )

    def test_depthwise_conv2d(self) -> None:
        for kind in self.kinds(FLOATS, 8):
            arguments, shape = self.geometry()
            channels_last, layout = self.flip(), self.random.randrange(3)
            copies = self.random.randint(1, 3)
            order = (0, 2, 3, 1) if channels_last else (0, 1, 2, 3)
            x = self.operand(shape, kind, special=False)
            w = self.operand((copies, shape[1], *arguments[:2]), kind, special=False)
            bias = [self.operand((shape[1] * copies,), kind, special=False)] if self.flip() else []
            sums = np.einsum("nchwij,mcij->ncmhw", self.windows(wide(x), arguments, 0), wide(w))
            expected = sums.reshape(shape[0], shape[1] * copies, *sums.shape[3:])
            weights = w.view.transpose([(2, 3, 1, 0), (0, 1, 2, 3), (0, 2, 3, 1)][layout])
            self.custom(
                "depthwise_conv2d",
                [x.through(x.view.transpose(order)), w.through(weights), *bias],
                (expected + sum(wide(b)[:, None, None] for b in bias)).transpose(order),
                ulps=16,
                magnitude=72,
                i=[*arguments, channels_last, layout],
            )

    def test_depthwise_conv2d_of_several_bands(self) -> None:
        for order in [(0, 1, 2, 3), (0, 2, 3, 1)]:
            for arguments in [[3, 3, 1, 1, 1, 1, 1, 1, 0], [3, 2, 2, 9, 7, 12, 2, 1, 0]]:
                x = self.numbers((1, 35, 50, 61), "int8", special=False)
                w = self.numbers((*arguments[:2], 35, 1), "int8", special=False)
                expected = np.einsum("nchwij,ijc->nchw", self.windows(x, arguments, 0), w[..., 0])
                z = dense(np.zeros_like(expected).transpose(order), "float32")
                inputs = [dense(x.transpose(order), "float32"), dense(w, "float32")]
                CustomCall("depthwise_conv2d", inputs, i=[*arguments, order[1] == 2]).run([z])
                np.testing.assert_array_equal(z.values, expected.transpose(order))

    def test_pooling_of_volumes(self) -> None:
        for kind in self.kinds(FLOATS, 3):
            x = self.operand((2, 3, 4, 5, 6), kind, special=False)
            order = (0, 2, 3, 4, 1) if (channels_last := self.flip()) else (0, 1, 2, 3, 4)
            padded = np.pad(wide(x), [(0, 0)] * 3 + [(1, 1), (0, 0)], constant_values=np.nan)
            spans: Any = (1, 1, 2, 3, 3)
            windows = np.lib.stride_tricks.sliding_window_view(padded, spans)[:, :, ::2, ..., ::2]
            taps = windows.reshape(*windows.shape[:5], -1)
            pooled = {"maxpool3dnew": np.nanmax(taps, -1), "avgpool3dnew": np.nanmean(taps, -1)}
            for name, expected in pooled.items():
                self.custom(
                    name,
                    [x.through(x.view.transpose(order))],
                    expected.transpose(order),
                    ulps=16,
                    magnitude=8,
                    i=[2, 3, 2, 2, 1, 1, 0, 1, 0, 1, 1, 2, 0, 0, channels_last],
                )

    def test_conv2d_over_more_images_than_are_unfolded_at_once(self) -> None:
        arguments = [3, 3, 1, 1, 1, 1, 1, 1, 0]
        x = self.operand((7, 8, 100, 100), "float32", special=False)
        w = self.operand((3, 3, 8, 2), "float32", special=False)
        expected = np.einsum("nchwij,ijco->nohw", self.windows(wide(x), arguments, 0), wide(w))
        self.custom("conv2d", [x, w], expected, ulps=16, magnitude=300, i=arguments)

    def test_pooling(self) -> None:
        for kind in self.kinds([*FLOATS, "int8"], 20):
            arguments, shape = self.geometry()
            channels_last, count_padding = self.flip(), self.flip()
            order = (0, 2, 3, 1) if channels_last else (0, 1, 2, 3)
            x = self.operand(shape, kind)
            inputs, listed = (
                [x.through(x.view.transpose(order))],
                [*arguments, count_padding, channels_last],
            )
            largest = self.windows(wide(x), arguments, -np.inf if kind in FLOATS else -128).max(
                (4, 5)
            )
            self.custom("maxpool2d", inputs, largest.transpose(order), i=listed)
            if kind in FLOATS:
                counts = self.windows(np.ones(shape), arguments, int(count_padding)).sum((4, 5))
                means = self.windows(wide(x), arguments, 0).sum((4, 5)) / counts
                self.custom(
                    "avgpool2d", inputs, means.transpose(order), ulps=16, magnitude=8, i=listed
                )
