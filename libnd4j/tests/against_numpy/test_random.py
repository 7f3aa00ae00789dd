import math
from typing import Any

import numpy as np
from binding import Array, Nd4jError, Values, call, dense, encode
from cases import FLOATS, Case, wide

UNIFORM, DROPOUT, DROPOUT_INVERTED, LINSPACE, GAUSSIAN, BERNOULLI, TRUNCATED = 0, 1, 2, 4, 6, 7, 11
COUNT = 100_000


def normal_cdf(x: Any) -> Any:
    return (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


def philox_units(root: int, node: int, count: int) -> tuple[Values, Values]:
    """Each position's two values in [0, 1), by Salmon et al.'s definition of Philox4x32-10."""
    word, half = np.uint64(2**32 - 1), np.uint64(32)
    a = np.arange(count, dtype="uint64")
    b, c, d = (np.full_like(a, value) for value in (0, node % 2**32, node >> 32))
    for turn in range(10):
        low_key = np.uint64((root + turn * 0x9E3779B9) % 2**32)
        high_key = np.uint64(((root >> 32) + turn * 0xBB67AE85) % 2**32)
        of_a, of_c = a * np.uint64(0xD2511F53), c * np.uint64(0xCD9E8D57)
        a, b, c, d = (
            of_c >> half ^ b ^ low_key,
            of_c & word,
            of_a >> half ^ d ^ high_key,
            of_a & word,
        )
    first, second = ((high << half | low) >> np.uint64(11) for low, high in ((a, b), (c, d)))
    return first * 2.0**-53, second * 2.0**-53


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

    def restart(self, count: int) -> tuple[Values, Values]:
        seeds = [self.random.getrandbits(63) for _ in range(2)]
        call("setRandomGeneratorStates", self.state, *seeds)
        return philox_units(seeds[0], seeds[1], count)

    def test_a_seed_keeps_its_gaussian_values(self) -> None:
        for kind in self.kinds(FLOATS, 1):
            radial, angular = self.restart(COUNT)
            exact = 3 * np.sqrt(-2 * np.log(1 - radial)) * np.cos(2 * np.pi * angular)
            z = self.blank((COUNT,), kind)
            self.draw(GAUSSIAN, [0, 3], z)
            self.check(z, exact, ulps=4, magnitude=8 if kind == "float64" else 1e-7)
            if kind == "float32":
                # Only a value that lies within 1e-14 of a tie may round the other way.
                self.assertLessEqual(np.count_nonzero(z.values != exact.astype(kind)), 1)

    def test_a_seed_keeps_its_dropout_to_the_bit(self) -> None:
        for kind in self.kinds(FLOATS, 1):
            for probability in [0, 1e-4, 0.1, 0.9, 1, self.random.random()]:
                count = self.random.choice([5, 9_000, 9_003])
                keep = wide(dense(probability, kind))
                x = dense(np.append(self.numbers((count - 1,), kind), -np.inf), kind)
                for op, kept in [(DROPOUT, wide(x)), (DROPOUT_INVERTED, wide(x) / keep)]:
                    units, _ = self.restart(count)
                    np.testing.assert_array_equal(
                        self.draw(op, [probability], dense(np.ones(count), kind), x),
                        wide(dense(np.where(units < keep, kept, 0), kind)),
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
