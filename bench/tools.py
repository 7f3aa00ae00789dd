"""What the benchmarks share: finding programs, running them, and printing tables."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Setup:
    build: Path
    jdk: Path
    javacpp: Path | None

    @property
    def infobind(self) -> Path:
        return self.build / "bin/infobind"

    @property
    def libraries(self) -> Path:
        return self.build / "bench"

    @property
    def jni_flags(self) -> list[str]:
        return [f"-I{self.jdk}/include", f"-I{self.jdk}/include/linux"]

    def uncached(self, *arguments: str | Path) -> Command:
        return [self.infobind, *arguments, "--no-cache"]

    def tool(self, name: str) -> Path:
        return self.jdk / "bin" / name

    def java_version(self) -> int:
        return int(run([self.tool("javac"), "-version"]).split()[1].split(".")[0])

    def empty_folder(self, name: str) -> Path:
        folder = self.libraries / "work" / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def run(command: Command) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def cost_of(command: Command) -> Cost:
    """The processor time and the peak include the programs that the command starts."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            output.seek(0)
            raise SystemExit(f"{command[0]} failed:\n{output.read()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def print_table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n{title}\n\n| {' | '.join(head)} |\n|---|{'-:|' * (len(head) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
