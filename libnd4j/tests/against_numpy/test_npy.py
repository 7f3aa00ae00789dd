import ctypes
import io
import math
import tempfile
import zipfile
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from binding import TYPES, Nd4jError, Values, call, describe, read
from cases import KINDS, Case

NPY_KINDS = [kind for kind in KINDS if kind != "bfloat16"]


def saved(values: Values, version: tuple[int, int] = (1, 0)) -> bytes:
    stream = io.BytesIO()
    np.lib.format.write_array(stream, values, version)
    return stream.getvalue()


class Npy(Case):
    def load(self, content: bytes) -> Values:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "données 1.npy")
            path.write_bytes(content)
            image = call("numpyFromFile", bytes(path))
        info = call("shapeBufferForNumpy", image)
        kind, shape, strides = describe(info)
        self.assertEqual(call("dataTypeFromNpyHeader", image), TYPES[kind][0])
        size = call("elementSizeForNpyArray", image)
        data = read(call("dataPointForNumpy", image), math.prod(shape), kind)
        call("deleteLongArray", info)
        call("releaseNumpy", image)
        return np.lib.stride_tricks.as_strided(data, shape, [stride * size for stride in strides])

    def test_reads_what_numpy_writes(self) -> None:
        for kind in self.kinds(NPY_KINDS, 10):
            values = self.operand(self.shape(), kind).view
            stored = values.astype(values.dtype.newbyteorder(">")) if self.flip(0.3) else values
            loaded = self.load(saved(stored, (self.random.randint(1, 3), 0)))
            np.testing.assert_array_equal(loaded, values, strict=True)

    def test_numpy_reads_what_it_writes(self) -> None:
        for kind in self.kinds(NPY_KINDS, 10):
            x = self.operand(self.shape(), kind)
            size = np.zeros(1, "int64")
            header = call("numpyHeaderForNd4j", x.address, x.info, x.view.itemsize, size)
            image = call("numpyFromNd4j", x.address, x.info, x.view.itemsize)
            content = ctypes.string_at(image, int(size[0]) + x.view.nbytes)
            self.assertTrue(content.startswith(ctypes.string_at(header, int(size[0]))))
            call("releaseNumpy", header)
            call("releaseNumpy", image)
            np.testing.assert_array_equal(np.load(io.BytesIO(content)), x.view, strict=True)

    def test_refuses_every_truncation(self) -> None:
        content = saved(np.arange(6, dtype="float32").reshape(2, 3))
        for length in range(len(content)):
            self.assertRaisesRegex(Nd4jError, r"1\.npy: .*truncated", self.load, content[:length])

    def test_names_what_is_wrong_with_a_file(self) -> None:
        content = saved(np.zeros((2, 3), "float32"))
        huge = b"(4611686018427387904, 4), }"
        for bad, cause in [
            (b"x,y\n1,2\n" * 9, "does not start as a .npy file"),
            (saved(np.zeros(2, "complex64")), "'<c8' is not supported"),
            (saved(np.zeros(2, "int32,int32")), "not a record"),
            (content.replace(b"NUMPY\x01", b"NUMPY\x07"), "version 7"),
            (content.replace(b"(2, 3)", b"(-2,3)"), "negative extent"),
            (content.replace(b"(2, 3), }".ljust(len(huge)), huge), "overflows"),
        ]:
            self.assertRaisesRegex(Nd4jError, cause, self.load, bad)
        self.assertRaisesRegex(
            Nd4jError, "absent.npy: No such file", call, "numpyFromFile", b"absent.npy"
        )

    def test_a_damaged_header_is_refused_or_stays_within_the_file(self) -> None:
        for _ in range(400 * self.scale):
            content = bytearray(saved(np.zeros((2, 3), "float32")))
            content[self.random.randrange(80)] = self.random.choice(b"\0\xff'(),:{} 09-")
            try:
                self.assertLessEqual(self.load(bytes(content)).nbytes, 24)
            except Nd4jError as error:
                self.assertIn(".npy", str(error))


def archived(save: Any, **arrays: Values) -> bytes:
    stream = io.BytesIO()
    save(stream, **arrays)
    return stream.getvalue()


def zipped(members: dict[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


class Npz(Case):
    def load(self, content: bytes) -> dict[str, Values]:
        with tempfile.NamedTemporaryFile(suffix=".npz") as file:
            Path(file.name).write_bytes(content)
            archive = call("mapFromNpzFile", file.name.encode())
        handles = {
            ctypes.string_at(call("getNpyArrayNameFromMap", archive, i, None)): call(
                "getNpyArrayFromMap", archive, i
            )
            for i in range(call("getNumNpyArraysInMap", archive))
        }
        call("deleteNPArrayMap", archive)
        return {name.decode(errors="replace"): self.take(each) for name, each in handles.items()}

    def take(self, array: int) -> Values:
        number = call("getNpyArrayDataType", array)
        kind = next(kind for kind in TYPES if TYPES[kind][0] == number)
        self.assertEqual(call("getNpyArrayElemSize", array), np.dtype(kind).itemsize)
        shape = read(call("getNpyArrayShape", array), call("getNpyArrayRank", array)).tolist()
        values = read(call("getNpyArrayData", array), math.prod(shape), kind)
        order = call("getNpyArrayOrder", array).decode()
        call("deleteNPArrayStruct", array)
        return values.reshape(shape, order=order)

    def check_all(self, content: bytes, expected: dict[str, Values]) -> None:
        loaded = self.load(content)
        self.assertEqual(list(loaded), sorted(expected))
        for name, values in expected.items():
            np.testing.assert_array_equal(loaded[name], values, strict=True)

    def test_reads_what_numpy_writes(self) -> None:
        for save in (np.savez, np.savez_compressed):
            arrays = {f"couche/{k}": self.operand(self.shape(), k).view for k in NPY_KINDS}
            self.check_all(archived(save, **arrays), arrays)
            self.check_all(archived(save), {})
            self.check_all(
                archived(save, x=np.arange(3, dtype=">i4")), {"x": np.arange(3, dtype="i4")}
            )
            # This makes Python write the records of an archive of over 4 GB.
            with mock.patch("zipfile.ZIP64_LIMIT", 8):
                self.check_all(archived(save, **arrays), arrays)

    def test_names_what_is_wrong_with_a_file(self) -> None:
        member = saved(np.full(4, 7, "uint8"))
        for bad, cause in [
            (member, "no ZIP directory"),
            (zipped({"x.npy": member}).replace(b"\7\7\7\7", b"\7\7\7\6"), "x.npy: .*checksum"),
            (zipped({"x.npy": member[:-1]}), "x.npy: .*truncated"),
            (zipped({"x.npy": member}, zipfile.ZIP_BZIP2), "method 12"),
            (zipped({"notes.txt": b"hello"}), "notes.txt: .*does not start as a .npy"),
            (zipped({"x.npy": member, "x": member}), "same name"),
        ]:
            self.assertRaisesRegex(Nd4jError, cause, self.load, bad)

    def test_a_damaged_file_is_refused_or_keeps_its_values(self) -> None:
        values = np.arange(6, dtype="float32")
        content = archived(np.savez_compressed, x=values)
        for position in range(len(content)):
            self.assertRaisesRegex(Nd4jError, r"\.npz: ", self.load, content[:position])
            damaged = bytearray(content)
            damaged[position] ^= self.random.randint(1, 255)
            try:
                loaded = self.load(bytes(damaged))
            except Nd4jError as error:
                self.assertIn(".npz: ", str(error))
            else:
                np.testing.assert_array_equal(list(loaded.values()), [values])
