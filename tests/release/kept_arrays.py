"""Writes .npy files with libnd4j, and reads them with a later one."""

import ctypes
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

# NativeOps.h's number for each type that a .npy file can hold.
TYPES = {
    "bool": 1,
    "float16": 3,
    "float32": 5,
    "float64": 6,
    "int8": 7,
    "int32": 9,
    "int64": 10,
    "uint8": 11,
}
Array = npt.NDArray[Any]


def samples() -> dict[str, Array]:
    values = np.array([[0, 1, 2.5], [127, 64, 3]])
    arrays = {kind: values.astype(kind) for kind in TYPES}
    arrays["by-columns"] = np.asfortranarray(np.arange(-12, 12.0).reshape(2, 3, 4))
    arrays["scalar"] = np.array(-(2**40))
    return arrays


class Library:
    def __init__(self, path: Path) -> None:
        self._library = ctypes.CDLL(str(path))

    def _call(self, name: str, result: Any, *arguments: Any) -> Any:
        """A number is passed in 64 bits, and an array as its address."""
        function = getattr(self._library, name)
        function.restype = result
        function.argtypes = [ctypes.c_void_p] * len(arguments)
        value = function(
            *(a.ctypes.data if isinstance(a, np.ndarray) else a for a in arguments)
        )
        if self._library.lastErrorCode():
            self._library.lastErrorMessage.restype = ctypes.c_char_p
            raise ValueError(self._library.lastErrorMessage().decode())
        return value

    def _address(self, name: str, *arguments: Any) -> int:
        return self._call(name, ctypes.c_void_p, *arguments)

    def save(self, array: Array, file: Path) -> None:
        shape = np.array(array.shape, "int64")
        strides = np.array(array.strides, "int64") // array.itemsize
        order = ord("c" if array.flags.c_contiguous else "f")
        layout = (array.ndim, shape, strides, TYPES[array.dtype.name], order, 1, False)
        info = self._address(
            "getConstantShapeBufferPrimary", self._address("shapeBuffer", *layout)
        )
        header_size = np.zeros(1, "int64")
        self._address("numpyHeaderForNd4j", array, info, array.itemsize, header_size)
        image = self._address("numpyFromNd4j", array, info, array.itemsize)
        file.write_bytes(ctypes.string_at(image, int(header_size[0]) + array.nbytes))

    def load(self, file: Path) -> Array:
        image = self._address("numpyFromFile", bytes(file))
        number = self._call("dataTypeFromNpyHeader", ctypes.c_int, image)
        kind = np.dtype(next(name for name in TYPES if TYPES[name] == number))
        info = self._call("shapeBufferForNumpy", ctypes.POINTER(ctypes.c_int64), image)
        rank = info[0]
        shape, strides = info[1 : 1 + rank], info[1 + rank : 1 + 2 * rank]
        size = int(np.prod(shape)) * kind.itemsize
        data = ctypes.string_at(self._address("dataPointForNumpy", image), size)
        return np.ndarray(
            shape, kind, data, strides=[s * kind.itemsize for s in strides]
        )
