"""The Maven and Gradle plugins, from the installed package's repository."""

import os
import re
import select
import shutil

from java_project import BOUND, JavaProject

ADVICE = "Install the .deb or the .tar.gz of Infobind"
WITH_SETTINGS = "40 plants, 30 367\n"


class _MavenProject(JavaProject):
    def setUp(self):
        super().setUp()
        self.install_example("maven")

    def build(self, *options, status=0):
        repository = f"-Dinfobind.repository={self.repository.as_uri()}"
        return self.maven(repository, "package", *options, status=status)

    def run_example(self):
        (runtime,) = self.folder.glob("m2/org/infobind/infobind-runtime/*/*.jar")
        class_path = f"target/garden-1.0.jar:{runtime}"
        return self.run_tool("java", "-cp", class_path, "org.example.app.Main")


class Maven(_MavenProject):
    def test_a_first_build_an_idle_one_an_edited_header_and_a_broken_one(self):
        self.assertIn("garden.json is up to date", self.check_example("target"))


class MavenSettings(_MavenProject):
    def test_a_missing_or_mismatched_program_says_what_to_install(self):
        self.assertIn(ADVICE, self.build("-Dinfobind.executable=absent", status=1))
        self.write("old", "#!/bin/sh\necho infobind 0.0.1\n")
        (self.folder / "old").chmod(0o755)
        output = self.build("-Dinfobind.executable=./old", status=1)
        self.assertIn("says 'infobind 0.0.1', but this plugin is version", output)

    def test_settings_and_an_execution_in_place_of_the_extension(self):
        self.write_project_with_settings()
        self.edit(
            "pom.xml",
            "<extensions>true</extensions>",
            """<executions><execution><goals><goal>generate</goal></goals></execution>
            </executions>
            <configuration>
              <headers><header>soil.h</header></headers>
              <targetClass>a.Soil</targetClass>
              <links><link>soil</link></links>
              <includeDirs><dir>headers</dir></includeDirs>
              <libraryDirs><dir>lib</dir></libraryDirs>
              <defines><define>GIVEN=7</define></defines>
              <platforms><platform>${platform}</platform></platforms>
            </configuration>""",
        )
        self.assertIn("for 'abacus'", self.build("-Dplatform=abacus", status=1))
        self.edit("pom.xml", "<platform>${platform}</platform>", "")
        self.build()
        shutil.rmtree(self.folder / "lib")
        self.assertEqual(WITH_SETTINGS, self.run_example())


class Gradle(JavaProject):
    def setUp(self):
        super().setUp()
        self.install_example("gradle")
        self.environment["GRADLE_USER_HOME"] = str(self.folder / "gradle home")
        # One daemon serves a test's builds, as it would a user's.
        self.addCleanup(self.stop_daemon)

    def stop_daemon(self):
        """It goes on writing to its folder after it has answered."""
        logs = self.folder.glob("gradle home/daemon/*/daemon-*.out.log")
        daemons = [os.pidfd_open(int(re.findall(r"\d+", log.name)[0])) for log in logs]
        self.run_tool(os.environ["INFOBIND_GRADLE"], "--stop")
        for daemon in daemons:
            select.select([daemon], [], [])
            os.close(daemon)

    def build(self, *options, status=0):
        return self.run_tool(
            *(os.environ["INFOBIND_GRADLE"], "--offline", "--configuration-cache"),
            *("--warning-mode=fail", f"-PinfobindRepository={self.repository}"),
            *("installDist", *options),
            status=status,
        )

    def run_example(self):
        return self.run_tool("build/install/garden/bin/garden")

    def test_a_first_build_an_idle_one_an_edited_header_and_a_broken_one(self):
        idle = self.check_example("build")
        self.assertIn("Reusing configuration cache", idle)
        self.assertIn(":infobind UP-TO-DATE", idle)

        self.environment["PATH"] = os.environ["PATH"]
        if not shutil.which("infobind"):
            self.assertIn(ADVICE, self.build(status=1))

    def test_settings_a_new_preset_and_a_declared_runtime(self):
        self.write_project_with_settings()
        self.write("src/test/java/Uses.java", "class Uses { org.infobind.Pointer p; }")
        self.write(
            "build.gradle",
            self.read("build.gradle")
            + """
            infobind {
                executable = 'installed/bin/infobind'
                headers = ['soil.h']
                targetClass = 'a.Soil'
                links = ['soil']
                includeDirs.from('headers')
                libraryDirs.from('lib')
                defines = ['GIVEN=7']
            }
            java { withSourcesJar() }
            """,
        )
        tasks = ("testClasses", "sourcesJar", "run")
        self.assertIn(WITH_SETTINGS, self.build(*tasks))

        self.write("src/main/infobind/one.h", "#define ONE 1")
        preset = '{"target": "b.One", "platform": {"include": "one.h"}}'
        self.write("src/main/infobind/one.json", preset)
        output = self.build(*tasks)
        self.assertIn("b.One: 1 bound", output)
        self.assertNotIn(BOUND, output)

        (runtime,) = self.repository.glob("org/infobind/infobind-runtime/[0-9]*")
        self.write(
            "build.gradle",
            self.read("build.gradle")
            + f"""
            repositories {{ maven {{ url = uri(infobindRepository) }} }}
            dependencies {{ implementation 'org.infobind:infobind-runtime:{runtime.name}' }}
            """,
        )
        self.build()
        shutil.rmtree(self.folder / "lib")
        self.assertEqual(WITH_SETTINGS, self.run_example())
        self.assertEqual(
            {"garden.jar", f"infobind-runtime-{runtime.name}.jar"},
            set(os.listdir(self.folder / "build/install/garden/lib")),
        )
