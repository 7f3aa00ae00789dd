"""Where a build keeps what the guard reads, and where the releases are recorded."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECORDS = HERE / "records"
SAMPLES = HERE / "samples"
RUNTIME_JAR = "infobind-runtime.jar"
ND4J_PRESETS = ("nd4j_cpu_java", "nd4j_cuda_java")


@dataclass(frozen=True)
class Product:
    source: Path
    build: Path

    @property
    def program(self) -> Path:
        return self.build / "bin/infobind"

    @property
    def runtime(self) -> Path:
        return self.build / "lib" / RUNTIME_JAR

    @property
    def native_ops(self) -> Path:
        return self.source / "libnd4j/include/NativeOps.h"

    def library(self, name: str) -> Path:
        return self.build / f"lib/lib{name}.so"

    def fixtures(self) -> list[str]:
        presets = self.source.glob("tests/bindings/*/preset.json")
        # That one is built only by the tests of other platforms.
        return sorted({preset.parent.name for preset in presets} - {"platforms"})

    def jars(self, name: str) -> list[Path]:
        """Of the runtime, a fixture or an ND4J preset, as the tests' build made them."""
        if name == "runtime":
            return [self.runtime]
        if name in ND4J_PRESETS:
            folder = self.build / f"presets/{name}.jars"
        else:
            folder = self.build / f"tests/{name}/binding"
        jars = sorted(jar for jar in folder.glob("*.jar") if jar.name != RUNTIME_JAR)
        if not jars:
            raise FileNotFoundError(f"the binding '{name}' is not in {folder}")
        return jars


class CommandFailed(Exception):
    pass


def run(
    *command: str | Path,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> str:
    """Returns standard output."""
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **(environment or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 0:
        raise CommandFailed(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def releases() -> list[Path]:
    return sorted(folder for folder in RECORDS.iterdir() if folder.is_dir())


def read_lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").splitlines()


def lines_gone(record: Path, current: Iterable[str]) -> list[str]:
    """A line that ends in "..." takes several values, so it also serves for one."""
    offered = {form for line in current for form in (line, line.removesuffix("..."))}
    return [line for line in read_lines(record) if line not in offered]
