"""Builds each binding layer's version of the calls in calls/."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools import Command, Setup, run

SOURCES = Path(__file__).resolve().parent / "calls"
RACE = sorted(SOURCES.glob("*.java"))
JNA_JAR = Path("/usr/share/java/jna.jar")
FIRST_JDK_WITH_FFM = 22
LINKED = ["-lbench_calls", "-lbench_counter"]


@dataclass(frozen=True)
class Contender:
    name: str
    # Starts a JVM that has the contender's classes; the main class comes next.
    java: Command


def _compile(
    setup: Setup,
    name: str,
    folder: Path,
    sources: Sequence[Path],
    jars: Sequence[Path] = (),
    options: Sequence[str] = (),
) -> Contender:
    class_path = ":".join(map(str, [folder, *jars]))
    javac: Command = [setup.tool("javac"), "-nowarn", "-cp", class_path, "-d", folder]
    run([*javac, *sources])
    # On JDK 17 the option itself slows the start, and nothing needs it.
    if setup.java_version() >= FIRST_JDK_WITH_FFM:
        options = [*options, "--enable-native-access=ALL-UNNAMED"]
    path = f"-Djava.library.path={setup.libraries}:{folder}"
    return Contender(name, [setup.tool("java"), path, *options, "-cp", class_path])


def infobind_contenders(
    setup: Setup, folder: Path, sources: Sequence[Path]
) -> list[Contender]:
    """The binding in `folder` with its default settings, and then on each back end."""
    default = _compile(
        setup,
        "Infobind",
        folder,
        sources,
        sorted(folder.glob("out/*.jar")),
        [f"-Dorg.infobind.cachedir={folder}/cache"],
    )
    if setup.java_version() < FIRST_JDK_WITH_FFM:
        return [default]
    return [default] + [
        Contender(
            f"Infobind, {backend.upper()}",
            [*default.java, f"-Dorg.infobind.backend={backend}"],
        )
        for backend in ("jni", "ffm")
    ]


def _infobind(setup: Setup) -> list[Contender]:
    folder = setup.empty_folder("infobind")
    preset = SOURCES / "infobind/preset.json"
    paths: Command = ["-I", SOURCES, "-L", setup.libraries, "-o", folder / "out"]
    run([setup.infobind, "build", preset, *paths])
    return infobind_contenders(
        setup, folder, [*RACE, SOURCES / "infobind/Contender.java"]
    )


def _swig(setup: Setup) -> Contender:
    folder = setup.empty_folder("swig")
    glue = folder / "glue.cpp"
    swig: Command = ["swig", "-c++", "-java", f"-I{SOURCES}", "-outdir", folder]
    run([*swig, "-o", glue, SOURCES / "swig/calls.i"])
    flags = ["-O2", "-fPIC", "-shared", "-fno-strict-aliasing", f"-I{SOURCES}"]
    search = [f"-L{setup.libraries}", f"-Wl,-rpath,{setup.libraries}"]
    library = folder / "libswig_calls.so"
    run(["c++", *flags, *setup.jni_flags, glue, *search, *LINKED, "-o", library])
    sources = [*RACE, SOURCES / "swig/Contender.java", *folder.glob("*.java")]
    return _compile(setup, "SWIG", folder, sources)


def _jna(setup: Setup) -> Contender:
    sources = [*RACE, SOURCES / "jna/Contender.java"]
    options = [f"-Djna.library.path={setup.libraries}"]
    return _compile(
        setup, "JNA", setup.empty_folder("jna"), sources, [JNA_JAR], options
    )


def _ffm(setup: Setup) -> Contender:
    sources = [*RACE, SOURCES / "ffm/Contender.java"]
    return _compile(setup, "Hand FFM", setup.empty_folder("ffm"), sources)


def _javacpp(setup: Setup, jar: Path, tuned: bool) -> Contender:
    folder = setup.empty_folder("javacpp-tuned" if tuned else "javacpp")
    class_path: Command = ["-cp", f"{folder}:{jar}"]
    javac: Command = [setup.tool("javac"), *class_path, "-d", folder]
    builder: Command = [
        setup.tool("java"),
        *class_path,
        "org.bytedeco.javacpp.tools.Builder",
        f"-Dplatform.includepath={SOURCES}",
        f"-Dplatform.linkpath={setup.libraries}",
    ]
    run([*javac, SOURCES / "javacpp/Preset.java"])
    run([*builder, "-d", folder, "bench.Preset"])
    generated = folder / "bench/Calls.java"
    if tuned:
        text = generated.read_text().replace("class Calls", "@NoException class Calls")
        pinned = "native float first_pinned"
        generated.write_text(text.replace(pinned, f"@CriticalRegion {pinned}"))
    run([*javac, generated])
    run([*builder, "bench.Calls"])
    source = folder / "Contender.java"
    ours = (SOURCES / "infobind/Contender.java").read_text()
    source.write_text(ours.replace("org.infobind", "org.bytedeco.javacpp"))
    options = [
        f"-Dorg.bytedeco.javacpp.cachedir={folder}/cache",
        f"-Dorg.bytedeco.javacpp.noPointerGC={str(tuned).lower()}",
    ]
    name = "JavaCPP, tuned" if tuned else "JavaCPP"
    return _compile(setup, name, folder, [*RACE, source], [jar], options)


def build_contenders(setup: Setup) -> list[Contender]:
    """Infobind comes first. Says which peers are left out."""
    built = _infobind(setup)
    if shutil.which("swig"):
        built.append(_swig(setup))
    else:
        print("SWIG is left out: it is not installed.")
    if JNA_JAR.exists():
        built.append(_jna(setup))
    else:
        print(f"JNA is left out: there is no {JNA_JAR}.")
    if setup.java_version() >= FIRST_JDK_WITH_FFM:
        built.append(_ffm(setup))
    else:
        print(f"FFM is left out: it needs JDK {FIRST_JDK_WITH_FFM} or later.")
    if setup.javacpp:
        built += [_javacpp(setup, setup.javacpp, tuned) for tuned in (False, True)]
    else:
        print("JavaCPP is left out: --javacpp names no jar.")
    return built
