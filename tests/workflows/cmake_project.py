"""What the tests of downstream CMake projects share."""

import shutil

from workflow import BUILD, SOURCE, Workflow


class CMakeProject(Workflow):
    def install(self):
        self.run_tool("cmake", "--install", BUILD, "--prefix", "first place")
        (self.folder / "first place").rename(self.folder / "moved")
        return f"-DCMAKE_PREFIX_PATH={self.folder / 'moved'}"

    def configure_example(self, *options):
        shutil.copytree(SOURCE / "examples/cmake-project", self.folder / "deep")
        self.run_tool("cmake", "-S", "deep", "-B", "build", *options)

    def build(self, *options):
        return self.run_tool("cmake", "--build", "build", *options)

    def run_example_without_the_build_tree(self):
        (self.folder / "build/jars").rename(self.folder / "shipped")
        shutil.rmtree(self.folder / "build")
        return self.run_tool("java", "-cp", "shipped/*", "deep/Main.java")

    def times(self):
        files = (self.folder / "build/jars").rglob("*")
        return {file: file.stat().st_mtime_ns for file in files if file.is_file()}

    def check_example(self, generator):
        self.configure_example("-G", generator, self.install())
        self.assertIn("Binding deep_java", self.build())
        before = self.times()
        self.assertNotRegex(self.build(), "Binding|Building|Linking")
        self.assertEqual(before, self.times())

        indirect = "deep/include/deep/limits.h"
        self.write(indirect, self.read(indirect).replace("40", "18"))
        self.build()
        changed = {f.name for f, time in self.times().items() if before.get(f) != time}
        self.assertLessEqual({"Deep.java", "deep_java.jar"}, changed)
        self.assertFalse({"Dive.java", "infobind-runtime.jar"} & changed)
        self.assertNotIn("Binding", self.build())
