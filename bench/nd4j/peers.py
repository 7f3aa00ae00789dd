"""Runs NumPy's and PyTorch's side of the benchmark. Peers.java starts it and is its only reader.

The argument is a folder of .npy inputs. The first line of output lists the libraries that are
installed. After that, each tab-separated request gets a line in reply:

  time LIBRARY EXPRESSION SECONDS   the least time of one evaluation, in seconds
  check LIBRARY EXPRESSION FILE     whether its value agrees with that .npy file
  check-noise ...                   the same, for only the shape, the mean and the deviation
"""

import importlib
import importlib.util
import sys
import time
import timeit
from pathlib import Path
from typing import Any

# As in Contender.java.
BATCH_SECONDS = 200e-6

Names = dict[str, Any]


def installed(module: str) -> Any:
    return importlib.import_module(module) if importlib.util.find_spec(module) else None


np = installed("numpy")
torch = installed("torch")


def aligned(values: Any) -> Any:
    """On a cache line. NumPy's own arrays are only sure of 16 bytes."""
    memory = np.empty(values.nbytes + 64, "uint8")
    start = -memory.ctypes.data % 64
    copy = memory[start : start + values.nbytes].view(values.dtype).reshape(values.shape)
    copy[...] = values
    return copy


def softmax(x: Any) -> Any:
    """NumPy has none. This one makes no array but its result."""
    result = x - x.max(-1, keepdims=True)
    np.exp(result, out=result)
    result /= result.sum(-1, keepdims=True)
    return result


def layer_norm(x: Any, gain: Any, bias: Any) -> Any:
    result = x - x.mean(-1, keepdims=True)
    result /= np.sqrt(np.einsum("ij,ij->i", result, result) / x.shape[-1])[:, None]
    result *= gain
    result += bias
    return result


def gelu(x: Any, out: Any) -> Any:
    np.exp(np.multiply(x, -1.702, out=out), out=out)
    out += 1
    return np.divide(x, out, out=out)


def exact_gelu(x: Any, out: Any) -> Any:
    """NumPy has no erf. This is formula 26.2.17 of Abramowitz and Stegun."""
    t = 1 / (1 + 0.2316419 * np.abs(x))
    tail = np.zeros_like(x)
    for factor in (1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.319381530):
        tail += factor
        tail *= t
    tail *= np.exp(x * x * -0.5) * 0.3989422804
    return np.subtract(np.maximum(x, 0), np.abs(x) * tail, out=out)


def attention(q: Any, k: Any, v: Any) -> Any:
    scores = q.transpose(0, 2, 1, 3) @ k.transpose(0, 2, 3, 1)
    scores *= q.shape[-1] ** -0.5
    return softmax(scores) @ v.transpose(0, 2, 1, 3)


def conv2d(images: Any, filters: Any) -> Any:
    """3 by 3, in "same" mode."""
    count, _, height, width = images.shape
    padded = np.pad(images, ((0, 0), (0, 0), (1, 1), (1, 1)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (2, 3))
    unfolded = windows.transpose(0, 1, 4, 5, 2, 3).reshape(count, -1, height * width)
    return (filters.reshape(len(filters), -1) @ unfolded).reshape(count, -1, height, width)


def depthwise(images: Any, filters: Any) -> Any:
    """3 by 3, in "same" mode."""
    padded = np.pad(images, ((0, 0), (0, 0), (1, 1), (1, 1)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (2, 3))
    return sum(windows[..., i, j] * filters[:, i, j, None, None] for i, j in np.ndindex(3, 3))


def numpy_convnet(arrays: Names) -> Any:
    """The network of GraphWorkloads.java."""
    *layers, (dense, offsets) = [(arrays[f"net_w{i}"], arrays[f"net_b{i}"]) for i in (1, 2, 3)]

    def run(x: Any) -> Any:
        for weights, bias in layers:
            padded = np.pad(x, ((0, 0), (1, 1), (1, 1), (0, 0)))
            windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (1, 2))
            x = np.maximum(np.tensordot(windows, weights, ((4, 5, 3), (0, 1, 2))) + bias, 0)
            x = np.maximum(x[:, ::2], x[:, 1::2])
            x = np.maximum(x[:, :, ::2], x[:, :, 1::2])
        return softmax(x.reshape(len(x), -1) @ dense + offsets)

    return run


def torch_convnet(tensors: Names) -> Any:
    """The same in eager mode, with channels last, which is PyTorch's faster layout for it."""
    functional = torch.nn.functional
    *given, (dense, offsets) = [(tensors[f"net_w{i}"], tensors[f"net_b{i}"]) for i in (1, 2, 3)]
    layers = [(w.permute(3, 2, 0, 1).to(memory_format=torch.channels_last), b) for w, b in given]

    def run(images: Any) -> Any:
        x = images.permute(0, 3, 1, 2)
        for weights, bias in layers:
            x = functional.max_pool2d(functional.conv2d(x, weights, bias, padding=1).relu_(), 2)
        return torch.addmm(offsets, x.permute(0, 2, 3, 1).flatten(1), dense).softmax(1)

    return run


def names_by_library(folder: Path) -> dict[str, Names]:
    if np is None:
        return {}
    arrays = {file.stem: aligned(np.load(file)) for file in folder.glob("*.npy")}
    ops = (np.add, softmax, layer_norm, gelu, exact_gelu, attention, conv2d, depthwise)
    functions = {op.__name__: op for op in ops}
    names = {"NumPy": {**arrays, **functions, "np": np, "generator": np.random.default_rng(1)}}
    names["NumPy"]["convnet"] = numpy_convnet(arrays)
    if torch is not None:
        tensors = {name: torch.from_numpy(array) for name, array in arrays.items()}
        names["PyTorch"] = {**tensors, "torch": torch, "F": torch.nn.functional, "add": torch.add}
        names["PyTorch"]["convnet"] = torch_convnet(tensors)
    return names


def least_seconds(expression: str, names: Names, duration: float) -> float:
    timer = timeit.Timer(expression, globals=names)
    deadline = time.perf_counter() + duration
    calls = 1
    while (least := timer.timeit(calls)) < BATCH_SECONDS:
        calls *= 2
    while time.perf_counter() < deadline:
        least = min(least, timer.timeit(calls))
    return least / calls


def agrees(expression: str, names: Names, file: str) -> bool:
    actual, expected = np.asarray(eval(expression, names)), np.load(file)
    # Relative to the largest element, since a sum near zero has lost its own digits.
    tolerance = 1e-4 * np.abs(expected).max() if expected.dtype.kind == "f" else 0
    return bool(actual.shape == expected.shape and np.abs(actual - expected).max() <= tolerance)


def is_like_noise(expression: str, names: Names, file: str) -> bool:
    actual, expected = np.asarray(eval(expression, names)), np.load(file)
    moments = [[values.mean(), values.std()] for values in (actual, expected)]
    return bool(actual.shape == expected.shape and np.allclose(*moments, atol=0.01))


def main() -> None:
    names = names_by_library(Path(sys.argv[1]))
    modules = {"NumPy": np, "PyTorch": torch}
    print(*(f"{library} {modules[library].__version__}" for library in names), sep="\t", flush=True)
    for request in sys.stdin:
        verb, library, expression, argument = request.rstrip("\n").split("\t")
        if verb == "time":
            print(least_seconds(expression, names[library], float(argument)), flush=True)
        else:
            check = agrees if verb == "check" else is_like_noise
            print(check(expression, names[library], argument), flush=True)


if __name__ == "__main__":
    main()
