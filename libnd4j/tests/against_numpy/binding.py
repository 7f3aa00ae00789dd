"""NativeOps.h through ctypes, with the signatures read from the header itself."""

import ctypes
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

Values = npt.NDArray[Any]
Shape = tuple[int, ...]

# The type number and the shapeInfo bits of each type.
TYPES = {
    "bool": (1, 1 << 19),
    "float16": (3, 1 << 12),
    "float32": (5, 1 << 13),
    "float64": (6, 1 << 14),
    "int8": (7, 1 << 15),
    "int32": (9, 1 << 17),
    "int64": (10, 1 << 18),
    "uint8": (11, 1 << 15 | 1 << 23),
    "bfloat16": (17, 1 << 11),
}
EMPTY_BIT = 1 << 3
SCALAR_TYPES: dict[str, Any] = {
    "void": None,
    "bool": ctypes.c_bool,
    "char": ctypes.c_char,
    "int": ctypes.c_int,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
    "Nd4jLong": ctypes.c_longlong,
    "Nd4jStatus": ctypes.c_int,
    "Nd4jPointer": ctypes.c_void_p,
}


def _load() -> ctypes.CDLL:
    def c_type(declaration: str) -> Any:
        return ctypes.c_void_p if "*" in declaration else SCALAR_TYPES[declaration.split()[0]]

    library = ctypes.CDLL(os.environ["ND4J_LIBRARY"])
    header = (Path(__file__).parents[2] / "include" / "NativeOps.h").read_text()
    for result, name, parameters in re.findall(r"ND4J_EXPORT ([^(]*?)\s(\w+)\(([^)]*)\)", header):
        function = getattr(library, name)
        function.restype = c_type(result)
        function.argtypes = [c_type(p) for p in parameters.split(",") if p != "void"]
    return library


LIBRARY = _load()


class Nd4jError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"status {status}: {message}")
        self.status = status


def storage_type(kind: str) -> str:
    return "uint16" if kind == "bfloat16" else kind


def encode(values: Any, kind: str) -> Values:
    if kind != "bfloat16":
        return np.asarray(values).astype(kind)
    bits = np.asarray(values).astype("float32").view("uint32").astype("uint64")
    return np.asarray(
        (bits.astype("int64") + 0x7FFF + (bits.astype("int64") >> 16 & 1)) >> 16
    ).astype("uint16")


def decode(stored: Values, kind: str) -> Values:
    if kind != "bfloat16":
        return stored.copy()
    return np.asarray(stored.astype("int64") << 16).astype("uint32").view("float32")


class Array:
    """A NumPy view of the flat array `memory`, as a data buffer and a shapeInfo."""

    def __init__(self, kind: str, memory: Values, view: Values, sibling: int | None = None) -> None:
        """`sibling` is a buffer over the same memory, whose device side is then shared too."""
        self.kind, self.memory, self.view = kind, memory, view
        self.shape: Shape = view.shape
        self.address = view.ctypes.data
        number, bits = TYPES[kind]
        strides = [stride // view.itemsize for stride in view.strides]
        bits |= EMPTY_BIT if view.size == 0 else 0
        self.info = np.array([view.ndim, *view.shape, *strides, bits, 0, ord("c")], "int64")
        root = sibling or LIBRARY.dbCreateExternalDataBuffer(
            memory.size, number, memory.ctypes.data, None
        )
        self.buffer = LIBRARY.dbCreateView(
            root, 0, self.address - memory.ctypes.data if view.size else 0
        )
        if not sibling:
            LIBRARY.deleteDataBuffer(root)

    def __del__(self) -> None:
        LIBRARY.deleteDataBuffer(self.buffer)

    def __repr__(self) -> str:
        return f"{self.kind}{list(self.shape)} with strides {self.view.strides}"

    @property
    def values(self) -> Values:
        return decode(self.view, self.kind)

    def through(self, view: Values) -> "Array":
        return Array(self.kind, self.memory, view, self.buffer)


def dense(values: Any, kind: str) -> Array:
    memory = encode(values, kind).flatten()
    return Array(kind, memory, memory.reshape(np.shape(values)))


def call(name: str, *arguments: Any) -> Any:
    """An Array stands for its three parameters, and a NumPy array for its address."""
    flat: list[Any] = []
    for argument in arguments:
        if isinstance(argument, Array):
            flat += [argument.buffer, argument.info.ctypes.data, None]
        else:
            flat.append(argument.ctypes.data if isinstance(argument, np.ndarray) else argument)
    function = getattr(LIBRARY, name)
    assert len(flat) == len(function.argtypes), name
    arrays = [argument for argument in arguments if isinstance(argument, Array)]
    # The tests read and write through NumPy, behind the back of a library with a device.
    for array in arrays:
        LIBRARY.dbTickHostWrite(array.buffer)
    result = function(*flat)
    for array in arrays:
        LIBRARY.dbSyncToPrimary(array.buffer)
    if status := LIBRARY.lastErrorCode():
        message = ctypes.string_at(LIBRARY.lastErrorMessage())
        raise Nd4jError(status, message.decode(errors="replace"))
    return result


def read(address: int, count: int, kind: str = "int64") -> Values:
    return np.frombuffer(ctypes.string_at(address, count * np.dtype(kind).itemsize), kind)


def describe(shape_info: int) -> tuple[str, Shape, Shape]:
    """The type, the shape and the strides in the shapeInfo at an address."""
    rank, *rest = read(shape_info, call("lengthForShapeBufferPointer", shape_info)).tolist()
    kind = next(name for name, (_, bits) in TYPES.items() if bits == rest[2 * rank] & ~EMPTY_BIT)
    return kind, tuple(rest[:rank]), tuple(rest[rank : 2 * rank])


HASHES = {
    record.split(":")[0]: int(record.split(":")[1])
    for record in ctypes.string_at(LIBRARY.getAllCustomOps()).decode().split(";")[:-1]
}


class CustomCall:
    def __init__(
        self,
        name: str,
        inputs: Sequence[Array],
        i: Sequence[int] = (),
        t: Sequence[float] = (),
        b: Sequence[bool] = (),
    ) -> None:
        self.hash, self.inputs = HASHES[name], inputs
        self.i, self.t, self.b = np.array(i, "int64"), np.array(t, "float64"), np.array(b, "bool")

    def infer(self) -> list[tuple[str, Shape]]:
        data = np.array([x.address for x in self.inputs], "uintp")
        infos = np.array([x.info.ctypes.data for x in self.inputs], "uintp")
        arguments = [part for values in (self.t, self.i, self.b) for part in (values, values.size)]
        shapes = call(
            "calculateOutputShapes2", None, self.hash, data, infos, data.size, *arguments, None, 0
        )
        specs = [
            describe(call("getShape", shapes, n))[:2]
            for n in range(call("getShapeListSize", shapes))
        ]
        call("deleteShapeList", shapes)
        return specs

    def run(self, outputs: Sequence[Array]) -> None:
        context = call("createGraphContext", 1)
        try:
            for side, arrays in (("Input", self.inputs), ("Output", outputs)):
                for index, array in enumerate(arrays):
                    call(f"setGraphContext{side}Buffer", context, index, array)
            for letter, values in (("I", self.i), ("T", self.t), ("B", self.b)):
                call(f"setGraphContext{letter}Arguments", context, values, values.size)
            call("execCustomOp2", None, self.hash, context)
            for array in outputs:
                call("dbSyncToPrimary", array.buffer)
        finally:
            call("deleteGraphContext", context)
