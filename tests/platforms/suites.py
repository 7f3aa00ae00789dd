"""Usage: suites.py SUITE build|PLATFORM

Builds a folder of tests/bindings for all platforms at once, or runs that build's tests on one.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import emulation
from emulation import ALL_PLATFORMS, ARM_LIBRARIES, BUILD, TOOL_PREFIXES, WORK

TESTS = Path(__file__).resolve().parents[1]
JUNIT = os.environ["INFOBIND_JUNIT"].split(":")
SKIPPED = 77


def run(*command):
    words = [str(word) for word in command]
    if subprocess.run(words, check=False).returncode != 0:
        sys.exit(f"Failed: {' '.join(words)}")


def java_files(suite):
    if suite == "zlib":
        return [TESTS / "libraries/ZlibTest.java"]
    if suite == "annotated":
        return [TESTS / "bindings/annotated/AnnotatedTest.java"]
    files = sorted((TESTS / "bindings" / suite).glob("*.java"))
    return (
        files + sorted(TESTS.glob("runtime/*Test.java"))
        if suite == "functions"
        else files
    )


def build_libraries(suite, folder):
    """Each library's source is named like its suite. Returns the options that find them."""
    sources = TESTS / "bindings" / suite
    for platform, prefix in TOOL_PREFIXES.items():
        libraries = folder / platform
        libraries.mkdir(parents=True)
        for source in sources.glob(f"{suite}.c*"):
            run(*emulation.library_command(platform, source, libraries, suite))
        for source in sources.glob("archive.c"):
            run(f"{prefix}gcc", "-c", "-fPIC", source, "-o", libraries / "archive.o")
            run(
                f"{prefix}ar",
                "rcs",
                libraries / f"lib{suite}_archive.a",
                libraries / "archive.o",
            )
    return [f"-L{folder / platform}" for platform in TOOL_PREFIXES]


def inputs_of(suite, folder):
    if suite == "annotated":
        return [
            TESTS / "bindings/annotated" / name for name in ("Shop.java", "Size.java")
        ]
    if suite != "zlib":
        return [
            TESTS / "bindings" / suite / "preset.json",
            *build_libraries(suite, folder),
        ]
    if not ARM_LIBRARIES.exists():
        print("Skipped: there is no zlib for Arm")
        sys.exit(SKIPPED)
    return ["zlib.h", "--target=libraries.Zlib", "--link=z", f"-L{ARM_LIBRARIES}"]


def build(suite, folder):
    shutil.rmtree(folder, ignore_errors=True)
    binding = folder / "binding"
    run(
        BUILD / "bin/infobind",
        "build",
        *inputs_of(suite, folder),
        *ALL_PLATFORMS,
        "-o",
        binding,
    )
    class_path = ":".join([f"{binding}/*", *JUNIT])
    options = ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-g", "-proc:none"]
    files = [*java_files(suite), *TESTS.glob("support/*.java")]
    run("javac", *options, "-cp", class_path, "-d", folder / "classes", *files)


def test(suite, folder, platform):
    if missing := emulation.missing_for(platform):
        print(f"Skipped: {missing}")
        sys.exit(SKIPPED)
    if not (folder / "classes").exists():
        print("Skipped: it was not built")
        sys.exit(SKIPPED)
    jars = sorted((folder / "binding").glob("*.jar"))
    options = [
        "-Xcheck:jni",
        "-Dbinding.folder=" + emulation.path_on(platform, folder / "binding"),
        "-Dorg.infobind.cachedir=" + emulation.path_on(platform, WORK / "cache"),
        "-cp",
        emulation.path_on(platform, folder / "classes", *jars, *JUNIT),
        "org.junit.platform.console.ConsoleLauncher",
        "--fail-if-no-tests",
        "--disable-banner",
        "--disable-ansi-colors",
        "--details-theme=ascii",
    ]
    names = [file.stem for file in java_files(suite)]
    classes = [
        name
        for name in names
        if name.endswith("Test") and not name.endswith("LongTest")
    ]
    run(
        *emulation.java_on(platform),
        *options,
        *(f"--select-class={name}" for name in classes),
    )


if __name__ == "__main__":
    suite_name, step = sys.argv[1:]
    if step == "build":
        build(suite_name, WORK / suite_name)
    else:
        test(suite_name, WORK / suite_name, step)
