"""Times PyTorch on the rows of nd4j_gpu_benchmark, by the same method. It is not a test."""

import argparse
import importlib
import statistics
from collections.abc import Callable
from typing import Any

torch = importlib.import_module("torch")
Work = Callable[[], Any]
CALLS_PER_BATCH = 10


def milliseconds_of(work: Work) -> float:
    times = []
    for _ in range(7):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        work()
        start.record()
        for _ in range(CALLS_PER_BATCH):
            work()
        end.record()
        end.synchronize()
        times.append(start.elapsed_time(end))
    return float(statistics.median(times)) / CALLS_PER_BATCH


def rows(side: int, kind: Any) -> dict[str, Work]:
    height = side * 4 // kind.itemsize
    x, y, z = (torch.randn(height, side, dtype=kind, device="cuda") for _ in range(3))
    turned = y.view(side, height).T
    row = y[0]
    odd, odd_result = (each[:, : (side - 1) | 1].contiguous() for each in (x, z))
    return {
        "copy": lambda: z.copy_(x),
        "add": lambda: torch.add(x, y, out=z),
        "add a row": lambda: torch.add(x, row, out=z),
        "relu": x.relu,
        "exp": lambda: torch.exp(x, out=z),
        "tanh": lambda: torch.tanh(x, out=z),
        "sum": x.sum,
        "sum along axis 0": lambda: x.sum(0),
        "sum along axis 1": lambda: x.sum(1),
        "argmax": x.argmax,
        "transposed copy": lambda: z.copy_(turned),
        "softmax": lambda: x.softmax(1),
        "layer norm": lambda: torch.nn.functional.layer_norm(x, (side,), row, row),
        "GELU": lambda: torch.mul(x, 1.702, out=z).sigmoid_().mul_(x),
        "add a row, odd width": lambda: torch.add(odd, odd[0], out=odd_result),
        "sum along axis 0, odd width": lambda: odd.sum(0),
        "softmax, odd width": lambda: odd.softmax(1),
        "dropout": lambda: torch.nn.functional.dropout(x, 0.25),
        "cumsum along axis 1": lambda: x.cumsum(1),
        "sort a copy": lambda: x.view(-1).sort(),
        "matmul": lambda: torch.mm(x[:side], y[:side], out=z[:side]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", type=int, nargs="?", default=8192)
    side = parser.parse_args().side
    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}\n\n| Op | ms |\n|---|-:|")
    for kind in ("float32", "float16"):
        for name, work in rows(side, getattr(torch, kind)).items():
            print(f"| {name}, {kind} | {milliseconds_of(work):.4f} |")


if __name__ == "__main__":
    main()
