import math
from typing import Any

import numpy as np
from binding import Array, Nd4jError, Values, call, encode
from cases import FLOATS, Case, wide

UNIFORM, DROPOUT, DROPOUT_INVERTED, LINSPACE, GAUSSIAN, BERNOULLI, TRUNCATED = 0, 1, 2, 4, 6, 7, 11
COUNT = 100_000


def normal_cdf(x: Any) -> Any:
    return (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


class Random(Case):
    def setUp(self) -> None:
        super().setUp()
        self.state = call("createRandomGenerator", 42, self.seed)
        self.addCleanup(call, "deleteRandomGenerator", self.state)

    def draw(self, op: int, parameters: list[float], z: Array, *inputs: Array) -> Values:
        name = ["execRandom", "execRandom2", "execRandom3"][len(inputs)]
        call(name, None, op, self.state, *inputs, z, encode(parameters, z.kind))
        return wide(z)

    def doubles(self) -> Array:
        return self.blank((COUNT,), "float64")

    def assert_uniform(self, units: Values) -> None:
        """The Kolmogorov-Smirnov test, at a level of about one in a million."""
        distance = np.abs(np.sort(units) - (np.arange(units.size) + 0.5) / units.size).max()
        self.assertLess(distance, 2.7 / math.sqrt(units.size))

    def test_bits_are_philox(self) -> None:
        # The first two words of Philox4x32-10's known answers for all zeros and for all ones.
        for seed, words in [(0, 0xE169C58D6627E8D5), (-1, 0x41C83B0E408F276D)]:
            call("setRandomGeneratorStates", self.state, seed, seed)
            self.assertEqual(call("getRandomGeneratorRelativeLong", self.state, seed), words >> 1)
            self.assertEqual(call("getRandomGeneratorRelativeInt", self.state, seed), words >> 33)
            self.assertEqual(
                call("getRandomGeneratorRelativeFloat", self.state, seed), (words >> 40) / 2**24
            )
            self.assertEqual(
                call("getRandomGeneratorRelativeDouble", self.state, seed), (words >> 11) / 2**53
            )

    def test_values_follow_from_the_seeds_and_the_index_alone(self) -> None:
        for kind in self.kinds(FLOATS, 5):
            shape = self.shape()
            call("setRandomGeneratorStates", self.state, 7, 8)
            first = self.draw(GAUSSIAN, [0, 1], self.blank(shape, kind))
            call("setRandomGeneratorStates", self.state, 7, 8)
            call("setOmpNumThreads", self.random.randint(1, 4))
            np.testing.assert_array_equal(
                self.draw(GAUSSIAN, [0, 1], self.blank((first.size,), kind)), first.ravel()
            )
            self.assertEqual(
                [call(f"getRandomGenerator{n}State", self.state) for n in ("Root", "Node")], [7, 9]
            )

    def test_uniform(self) -> None:
        first, second = (self.draw(UNIFORM, [-2, 6], self.doubles()) for _ in range(2))
        self.assert_uniform((first + 2) / 8)
        self.assertLess(abs(np.corrcoef(first, second)[0, 1]), 0.02)
        for kind in FLOATS:
            for low, high in [(0, 1), (-1, 0), (-3, -2)]:
                values = self.draw(UNIFORM, [low, high], self.blank((COUNT,), kind))
                self.assertTrue(low <= values.min() and high - 0.02 < values.max() < high, kind)

    def test_normal_distributions(self) -> None:
        z = self.doubles()
        self.assert_uniform(normal_cdf((self.draw(GAUSSIAN, [3, 2], z, z, z) - 3) / 2))
        means = self.holding(np.arange(COUNT), "float64")
        self.assert_uniform(normal_cdf(self.draw(GAUSSIAN, [0, 1], z, z, means) - wide(means)))
        truncated = (self.draw(TRUNCATED, [3, 2], z) - 3) / 2
        self.assertLessEqual(np.abs(truncated).max(), 2)
        self.assert_uniform((normal_cdf(truncated) - normal_cdf(-2)) / (1 - 2 * normal_cdf(-2)))

    def test_bernoulli_and_dropout(self) -> None:
        x = self.holding(np.arange(COUNT) + 1, "float64")
        draws: list[tuple[int, list[Array], Any]] = [
            (BERNOULLI, [], 1),
            (DROPOUT, [x], wide(x)),
            (DROPOUT_INVERTED, [x], 4 * wide(x)),
        ]
        for op, inputs, kept in draws:
            values = self.draw(op, [0.25], self.doubles(), *inputs)
            self.assertTrue(np.all((values == 0) | (values == kept)))
            self.assertAlmostEqual(np.count_nonzero(values) / COUNT, 0.25, delta=0.01)
        certain = self.holding(np.arange(COUNT) % 2, "float64")
        np.testing.assert_array_equal(
            self.draw(BERNOULLI, [0], self.doubles(), certain), wide(certain)
        )

    def test_linspace(self) -> None:
        for kind in self.kinds(FLOATS, 5):
            z = self.blank(self.shape(), kind)
            self.draw(LINSPACE, [-1, 3, 0], z)
            self.check(z, np.linspace(-1, 3, z.view.size).reshape(z.shape), ulps=4, magnitude=4)
            self.draw(LINSPACE, [2, 0, 0.25], z)
            self.check(z, 2 + np.arange(z.view.size).reshape(z.shape) / 4)

    def test_bad_parameters(self) -> None:
        for op, parameters, cause in [
            (UNIFORM, [2.0, 1], "rising range"),
            (GAUSSIAN, [0, -1], "deviation"),
            (BERNOULLI, [1.5], "probability 1.5"),
            (DROPOUT, [0.5], "needs an input"),
            (3, [], "number 3"),
        ]:
            self.assertRaisesRegex(Nd4jError, cause, self.draw, op, parameters, self.doubles())
