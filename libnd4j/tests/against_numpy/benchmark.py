"""Times large float32 ops beside NumPy and PyTorch in one process. It is not a test.

ND4J_LIBRARY names libnd4jcpu.so, and OMP_NUM_THREADS sets the threads of all three.
"""

import importlib
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from binding import Array, CustomCall, Shape, call

torch = importlib.import_module("torch")
Work = Callable[[], Any]


def empty(shape: Shape, kind: str = "float32") -> Array:
    values = np.zeros(shape, kind)
    return Array(kind, values.reshape(-1), values)


def normal(*shape: int) -> tuple[Array, Any, Any]:
    """The same memory as each library sees it."""
    array = empty(shape)
    array.view[...] = np.random.default_rng(0).normal(size=shape)
    return array, array.view, torch.from_numpy(array.view)


def rows() -> dict[str, tuple[Work, Work, Work]]:
    """Each library writes into an existing array."""
    x7, n7, t7 = normal(10**7)
    y7, m7, u7 = normal(10**7)
    z7, o7, v7 = normal(10**7)
    x6, n6, t6 = normal(10**6)
    z6, o6, v6 = normal(10**6)
    x2, n2, t2 = normal(2048, 2048)
    z2, o2, v2 = normal(2048, 2048)
    x1, n1, t1 = normal(1024, 1024)
    z1, o1, v1 = normal(1024, 1024)
    total, position, sums = empty(()), empty((), "int64"), empty((2048,))
    x2_transposed = x2.through(n2.T)

    def transform(number: int, numpy_op: Any, torch_op: Any) -> tuple[Work, Work, Work]:
        return (
            lambda: call("execTransformStrict", None, number, x6, z6, None),
            lambda: numpy_op(n6, out=o6),
            lambda: torch_op(t6, out=v6),
        )

    def sum_along(axis: int) -> tuple[Work, Work, Work]:
        axes = empty((1,), "int32")
        axes.view[0] = axis
        return (
            lambda: call("execReduceSame2", None, 0, x2, None, sums, axes),
            lambda: n2.sum(axis),
            lambda: t2.sum(axis),
        )

    def numpy_softmax() -> None:
        np.exp(np.subtract(n1, n1.max(1, keepdims=True), out=o1), out=o1)
        np.divide(o1, o1.sum(1, keepdims=True), out=o1)

    def sort_copy(sort: Work) -> Work:
        def work() -> None:
            np.copyto(o6, n6)
            sort()

        return work

    return {
        "add, 1e7": (
            lambda: call("execPairwiseTransform", None, 0, x7, y7, z7, None),
            lambda: np.add(n7, m7, out=o7),
            lambda: torch.add(t7, u7, out=v7),
        ),
        "exp, 1e6": transform(23, np.exp, torch.exp),
        "tanh, 1e6": transform(29, np.tanh, torch.tanh),
        "sum, 1e7": (lambda: call("execReduceSame", None, 0, x7, None, total), n7.sum, t7.sum),
        "sum along axis 0, 2048²": sum_along(0),
        "sum along axis 1, 2048²": sum_along(1),
        "transposed copy, 2048²": (
            lambda: call("execTransformAny", None, 0, x2_transposed, z2, None),
            lambda: np.copyto(o2, n2.T),
            lambda: v2.copy_(t2.T),
        ),
        "softmax, 1024²": (
            lambda: CustomCall("softmax", [x1]).run([z1]),
            numpy_softmax,
            lambda: torch.softmax(t1, 1, out=v1),
        ),
        "argmax, 1e7": (
            lambda: call("execIndexReduceScalar", None, 0, x7, None, position),
            n7.argmax,
            t7.argmax,
        ),
        "matmul, 1024": (
            lambda: CustomCall("matmul", [x1, x1]).run([z1]),
            lambda: np.matmul(n1, n1, out=o1),
            lambda: torch.matmul(t1, t1, out=v1),
        ),
        "sort a copy, 1e6": (
            sort_copy(lambda: call("sort", None, z6.address, z6.info, None, None, False)),
            sort_copy(o6.sort),
            t6.sort,
        ),
    }


def best_microseconds(work: Work) -> float:
    time.sleep(0.05)  # Lets the previous library's threads stop spinning.
    times = []
    deadline = time.perf_counter() + 0.15
    while (start := time.perf_counter()) < deadline:
        work()
        times.append(time.perf_counter() - start)
    return min(times) * 1e6


def main() -> None:
    print(
        f"NumPy {np.__version__}, PyTorch {torch.__version__}, {call('ompGetMaxThreads')} threads"
    )
    print("| Op | libnd4j | NumPy | PyTorch | Speed-up |\n|---|-:|-:|-:|-:|")
    for name, works in rows().items():
        ours, *peers = np.min([[best_microseconds(work) for work in works] for _ in range(3)], 0)
        print(
            f"| {name} | {ours:,.0f} | {peers[0]:,.0f} | {peers[1]:,.0f} | {min(peers) / ours:.2f} |"
        )


if __name__ == "__main__":
    main()
