"""The compilers and the JVMs of the other platforms. Each JVM is emulated."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

BUILD = Path(os.environ["INFOBIND_BUILD_DIR"])
WORK = BUILD / "tests/platforms"
ARM_ROOT = Path(os.environ["INFOBIND_ARM_ROOT"] or "/nonexistent").resolve()
WINDOWS_JAVA = Path(os.environ["INFOBIND_WINDOWS_JAVA"] or "/nonexistent")

LINUX, ARM, WINDOWS = "linux-x86_64", "linux-arm64", "windows-x86_64"
TOOL_PREFIXES = {LINUX: "", ARM: "aarch64-linux-gnu-", WINDOWS: "x86_64-w64-mingw32-"}
ALL_PLATFORMS = [f"--platform={platform}" for platform in TOOL_PREFIXES]

ARM_JDK = ARM_ROOT / "usr/lib/jvm/java-17-openjdk-arm64"
ARM_LIBRARIES = ARM_ROOT / "usr/lib/aarch64-linux-gnu"
# Unless the path starts so, the launcher starts itself again, and outside the emulator.
ARM_SEARCH = [ARM_JDK / "lib/server", ARM_JDK / "lib", ARM_LIBRARIES]
ARM_SEARCH += [ARM_LIBRARIES / "openblas-pthread"]
QEMU = ["qemu-aarch64", "-L", str(ARM_ROOT), "-cpu", "cortex-a72"]
QEMU += ["-E", "LD_LIBRARY_PATH=" + ":".join(map(str, ARM_SEARCH))]
WINE = ["env", f"WINEPREFIX={WORK}/wine", "WINEDLLOVERRIDES=mscoree=;mshtml="]
WINE += ["WINEDEBUG=-all", "LC_ALL=C.UTF-8"]


def missing_for(platform):
    """Says why no JVM of that platform can run here, or returns None."""
    if platform == ARM and not (shutil.which("qemu-aarch64") and ARM_JDK.exists()):
        return "there is no qemu-aarch64, or no JDK for Arm"
    if platform == WINDOWS and not (shutil.which("wine") and WINDOWS_JAVA.exists()):
        return "there is no wine, or no JDK for Windows"
    return None


def java_on(platform):
    WORK.mkdir(parents=True, exist_ok=True)
    if platform == WINDOWS:
        # Only one process may make the prefix.
        start = [
            "flock",
            "--close",
            str(WORK / "wine.lock"),
            *WINE,
            "wine",
            "cmd",
            "/c",
            "exit",
        ]
        subprocess.run(
            start, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        return [*WINE, "wine", str(WINDOWS_JAVA)]
    if platform == LINUX:
        return ["java"]
    # The kernel cannot start a program for Arm, so a test starts further JVMs through this script.
    script = WORK / f"java-arm-{os.getpid()}.sh"
    script.write_text(
        f'#!/bin/sh\nexec {shlex.join([*QEMU, str(ARM_JDK / "bin/java")])} "$@"\n'
    )
    script.chmod(0o755)
    script = script.replace(WORK / "java-arm.sh")
    options = ["-Djdk.lang.Process.launchMechanism=FORK", "-XX:TieredStopAtLevel=1"]
    return [str(script), f"-Djvm.command={script}", *options]


def path_on(platform, *paths):
    """A path, or a list of them, as that platform's JVM takes it."""
    if platform == WINDOWS:
        return ";".join("Z:" + str(path).replace("/", "\\") for path in paths)
    return ":".join(map(str, paths))


def library_command(platform, source, folder, name):
    """Compiles a shared library, which `--link name -L folder` then finds."""
    compiler, *standard = (
        ["g++", "-std=c++20"] if Path(source).suffix == ".cpp" else ["gcc"]
    )
    file = f"{name}.dll" if platform == WINDOWS else f"lib{name}.so"
    options = [
        "-O1",
        "-shared",
        "-fPIC",
        "-pthread",
        str(source),
        "-o",
        f"{folder}/{file}",
    ]
    return [TOOL_PREFIXES[platform] + compiler, *standard, *options]
