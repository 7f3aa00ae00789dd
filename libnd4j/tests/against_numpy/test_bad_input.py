import math
from typing import Any

import numpy as np
from binding import HASHES, CustomCall, Nd4jError, call, dense
from cases import KINDS, Case, axes_array, only_its_elements_changed

BAD_INPUT, BAD_SHAPE, BAD_RANK, BAD_PARAMS, BAD_OUTPUT = 1, 2, 3, 4, 5
BAD_LENGTH, BAD_DIMENSIONS, BAD_ARGUMENTS = 31, 32, 34
AWKWARD_INTEGERS = [-(2**63), -(2**31), -102, -3, 33, 2**31 - 1, 2**32, 2**62, 2**63 - 1]


class BadInput(Case):
    def refused(self, status: int, cause: str, function: Any, *arguments: Any) -> None:
        with self.assertRaises(Nd4jError, msg=cause) as caught:
            function(*arguments)
        self.assertIn(cause, str(caught.exception))
        self.assertEqual(caught.exception.status, status, cause)

    def test_families(self) -> None:
        x, row, whole = (dense(np.ones(shape), "float32") for shape in [(2, 3), (3,), ()])
        ints, zeros = (dense(np.full((2, 3), value), "int32") for value in (1, 0))
        repeated = row.through(np.broadcast_to(row.view, (2, 3)))
        calls: list[tuple[Any, ...]] = [
            (
                BAD_OUTPUT,
                "must be float32, not int32",
                "execPairwiseTransform",
                0,
                x,
                x,
                ints,
                None,
            ),
            (BAD_OUTPUT, "must be bool", "execPairwiseTransformBool", 0, x, x, x, None),
            (BAD_OUTPUT, "broadcast view", "execPairwiseTransform", 0, x, x, repeated, None),
            (
                BAD_INPUT,
                "FloorMod(int32[2, 3], int32[2, 3]): integer division by zero",
                "execPairwiseTransform",
                19,
                ints,
                zeros,
                ints,
                None,
            ),
            (BAD_INPUT, "division by zero", "execTransformSame", 11, zeros, ints, None),
            (
                BAD_SHAPE,
                "Y must have shape [2], not [3]",
                "execBroadcast",
                0,
                x,
                row,
                x,
                axes_array([0]),
            ),
            (BAD_SHAPE, "scalars must be 1, not 3", "execScalar", 0, x, x, row, None),
            (
                BAD_INPUT,
                "Exp(int32[2, 3]): X must be floating-point",
                "execTransformStrict",
                23,
                ints,
                ints,
                None,
            ),
            (BAD_PARAMS, "two bounds", "execTransformSame", 19, x, x, None),
            (BAD_PARAMS, "no op has the number -1", "execReduceFloat", -1, x, None, whole),
            (
                BAD_DIMENSIONS,
                "axis 2 is out of range",
                "execReduceSame2",
                0,
                x,
                None,
                row,
                axes_array([2]),
            ),
            (
                BAD_DIMENSIONS,
                "axis 0 is repeated",
                "execReduceSame2",
                0,
                x,
                None,
                row,
                axes_array([0, -2]),
            ),
            (BAD_INPUT, "axis array must be integer", "execReduceSame2", 0, x, None, row, whole),
            (BAD_SHAPE, "must have shape [], not [3]", "execReduceSame", 0, x, None, row),
            (BAD_OUTPUT, "int64 or int32", "execIndexReduceScalar", 0, x, None, whole),
            (BAD_SHAPE, "Y must have shape [2, 3]", "execReduce3", 3, x, None, row, whole),
            (
                BAD_INPUT,
                "shapeInfo of X is null",
                "execReduceSame",
                0,
                x.buffer,
                None,
                None,
                None,
                whole,
            ),
            (BAD_INPUT, "data of X is null", "execReduceSame", 0, None, x.info, None, None, whole),
        ]
        for status, cause, name, *arguments in calls:
            self.refused(status, cause, call, name, None, *arguments)

    def test_shape_infos(self) -> None:
        for position, value, status, cause in [
            (0, 33, BAD_RANK, "rank 33"),
            (1, -2, BAD_SHAPE, "negative extent"),
            (1, 3, BAD_LENGTH, "runs past its buffer"),
            (1, 2**62, BAD_LENGTH, "overflows"),
            (3, -3, BAD_LENGTH, "runs past its buffer"),
            (4, 2**62, BAD_LENGTH, "overflow"),
            (5, 1 << 20, BAD_INPUT, "no supported data type"),
        ]:
            x = dense(np.ones((2, 3)), "float32")
            x.info[position] = value
            self.refused(status, cause, call, "execTransformSame", None, 0, x, x, None)

    def test_custom_ops(self) -> None:
        x, row, images = (
            dense(np.ones(shape), "float32") for shape in [(2, 3), (2,), (1, 2, 4, 4)]
        )
        window = [2, 2, 1, 1, 0, 0, 1, 1, 0]
        for status, cause, op in [
            (
                BAD_SHAPE,
                "add(float32[2, 3], float32[2]): shapes [2, 3] and [2] do not broadcast",
                CustomCall("add", [x, row]),
            ),
            (BAD_INPUT, "takes 2 inputs, not 1", CustomCall("add", [x])),
            (BAD_ARGUMENTS, "(the axis) is missing", CustomCall("concat", [x, x])),
            (BAD_SHAPE, "differ outside axis 0", CustomCall("concat", [x, row], i=[0])),
            (BAD_SHAPE, "does not split into 2", CustomCall("split", [x], i=[2, 1])),
            (BAD_ARGUMENTS, "do not fit axis 1", CustomCall("slice", [x], i=[0, 2, 1, 2])),
            (BAD_LENGTH, "overflows", CustomCall("tile", [x], i=[2**40, 2**40])),
            (BAD_SHAPE, "cannot hold 6", CustomCall("reshape", [x], i=[4, -1])),
            (BAD_DIMENSIONS, "all 2 axes", CustomCall("permute", [x], i=[0])),
            (BAD_ARGUMENTS, "padding of 2", CustomCall("pad", [row, axes_array([2, 0])], i=[1])),
            (BAD_ARGUMENTS, "k is 4", CustomCall("top_k", [x], i=[4])),
            (BAD_SHAPE, "the bias must have shape [3]", CustomCall("biasadd", [x, row])),
            (BAD_SHAPE, "input channels", CustomCall("conv2d", [images, images], i=window)),
            (
                BAD_ARGUMENTS,
                "stride 0",
                CustomCall("maxpool2d", [images], i=[2, 2, 0, *window[3:]]),
            ),
            (BAD_SHAPE, "window of 5", CustomCall("avgpool2d", [images], i=[5, *window[1:]])),
        ]:
            self.refused(status, cause, op.infer)
        for index in (-1, 2):
            self.refused(
                BAD_INPUT,
                f"index {index} is out of range for length 2",
                CustomCall("gather", [x, axes_array([0, index])]).run,
                [x],
            )
        self.refused(BAD_OUTPUT, "yields 1 outputs, but 0", CustomCall("relu", [x]).run, [])
        self.refused(
            BAD_SHAPE, "must have shape [2, 3], not [2]", CustomCall("relu", [x]).run, [row]
        )

    def test_arbitrary_custom_calls_are_refused_or_stay_in_bounds(self) -> None:
        def integer() -> int:
            return (
                self.random.choice(AWKWARD_INTEGERS)
                if self.flip(0.08)
                else self.random.choice([-1, 0, 0, 1, 1, 1, 2, 2, 3])
            )

        for name in list(HASHES) * 150 * self.scale:
            rank = 4 if name.endswith("2d") else self.random.randint(0, 3)
            kind = self.random.choice(KINDS)
            inputs = []
            for position in range(self.random.choice([0, 1, 1, 1, 2, 2, 3])):
                if position and self.flip():
                    shape = self.random.choice([(), (rank,), (rank, 2)])
                    values = np.array([integer() for _ in range(math.prod(shape))], "int64")
                    inputs.append(self.holding(values.reshape(shape), "int64"))
                else:
                    inputs.append(
                        self.operand(
                            tuple(self.random.choice([0, 1, 2, 2, 2, 2, 3]) for _ in range(rank)),
                            kind,
                        )
                    )
            count = self.random.randint(8, 11) if name.endswith("2d") else self.random.randint(0, 4)
            op = CustomCall(
                name,
                inputs,
                [integer() for _ in range(count)],
                [self.random.choice([0, 1, math.nan, -1e300])] * self.random.randint(0, 2),
                [self.flip()] * self.random.randint(0, 2),
            )
            if name.endswith("2d") and np.any((op.i > 100) & (op.i < 2**40)):
                continue  # A valid request for gigabytes of padding.
            try:
                specs = op.infer()
                if sum(math.prod(max(n, 1) for n in shape) for _, shape in specs) < 100_000:
                    outputs = [self.blank(shape, result) for result, shape in specs]
                    op.run(outputs)
                    self.assertTrue(
                        all(map(only_its_elements_changed, outputs)), (name, inputs, op.i)
                    )
            except Nd4jError as error:
                self.assertIn(f": {name}(", str(error))
