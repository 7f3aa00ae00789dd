"""`infobind import`, on JavaCPP presets written for these tests."""

import os
import shutil

from workflow import SOURCE, Workflow

SHAPES = "src/org/example/presets/shapes.java"
IMPORTS = (
    "import org.bytedeco.javacpp.annotation.*; import org.bytedeco.javacpp.tools.*;"
)
PLAIN = 'target = "a.A", value = @Platform(include = "a.h")'


class Import(Workflow):
    def copy_shapes(self):
        shutil.copytree(SOURCE / "tests/workflows/javacpp", self.folder / "src")

    def write_preset(
        self, body, properties=PLAIN, name="P", kind="implements InfoMapper"
    ):
        """The body starts on line 3."""
        heading = f"@Properties({properties}) public class {name} {kind} {{"
        self.write(f"{name}.java", f"{IMPORTS}\n{heading}\n{body}\n}}")

    def test_rules_platforms_and_parents_carry_over(self):
        self.copy_shapes()
        output = self.infobind("import", SHAPES, "-o", "shapes.json")
        preset = self.read_json("shapes.json")
        self.assertEqual(["<javacpp>", "units.json"], preset["inherit"])
        self.assertEqual(
            [{"cppNames": "length_t", "pointerTypes": "Length"}],
            self.read_json("units.json")["rules"],
        )
        self.assertEqual(
            [
                {"cppNames": "shapes_reset", "skip": True},
                {"cppNames": "shapes_dump", "skip": True},
                {
                    "cppNames": "square_t",
                    "pointerTypes": "Square",
                    "base": "AbstractSquare",
                },
                {"cppNames": "shapes_sides", "javaNames": "sides"},
                {"cppNames": "shapes_area", "javaNames": "area"},
                {"cppNames": "SHAPES_NAME", "cppTypes": "const char*"},
                {"cppNames": "SHAPES_API", "cppTypes": [], "annotations": []},
            ],
            [rule for rule in preset["rules"] if "cppNames" in rule],
        )
        self.assertEqual(
            {
                "include": "shapes.h",
                "includepath": "src/org/example/presets",
                "define": "SIDES 4",
                "compiler": "cpp14",
                "follow": False,
            },
            preset["platform"],
        )
        self.assertEqual(
            {
                "android": {"link": "shapes_gui"},
                "ios": {"link": "shapes_gui"},
                "macosx": {"link": "shapes_gui", "preload": "graphics"},
                "windows": {"link": "shapes64"},
                "windows-x86": {"link": "shapes32"},
                "windows-x86_64": {"link": "shapes64"},
            },
            preset["platforms"],
        )
        for lost in (
            "@Platform(compiler) is left out: fastfpu",
            "@Platform(resource) is left out: data",
            "blocks for -gpu are left out",
            "'consoleWidth()' is left out",
            "the rule for 'shapes_area' is left out",
            "it will not run at load",
        ):
            self.assertIn(lost, output)
            self.assertIn(lost, self.read("shapes.json"))

    def test_hand_written_members_and_classes_work_in_the_binding(self):
        self.copy_shapes()
        self.infobind("import", SHAPES, "-o", "presets/shapes.json")
        self.infobind("build", "presets/shapes.json", "-o", "out", "--strict")
        shapes = "org.example.shapes.global.shapes"
        calls = (
            f"{shapes}.area({shapes}.square(3))",
            f"{shapes}.perimeter({shapes}.square(5))",
            f"{shapes}.square(1).describe()",
            f"{shapes}.SHAPES_NAME.getString()",
            f"{shapes}.absolute(-7)",
            f"{shapes}.doubledThroughC(4)",
        )
        self.assertEqual(
            "9 20 one of 3 shapes 7 8", self.evaluate(' + " " + '.join(calls))
        )

    def test_windows_files_import_alike_and_an_extension_applies(self):
        self.copy_shapes()
        self.infobind("import", SHAPES, "--extension=-gpu")
        self.assertEqual(
            "shapes_gpu", self.read_json("preset.json")["platform"]["link"]
        )
        for file in (self.folder / "src").rglob("*.java"):
            self.write(file, "\ufeff" + self.read(file).replace("\n", "\r\n"))
        # A file that would change is an error.
        self.infobind("import", SHAPES, "--extension=-gpu")

    def test_a_subclass_that_lists_its_parents_headers_absorbs_it(self):
        self.write_preset(
            "protected boolean small() { return true; }"
            'public void map(InfoMap map) { map.put(new Info("f").skip(small())); }',
            'global = "a.A", value = @Platform(include = "a.h", link = "alias",'
            ' preload = "real#alias")',
        )
        self.write_preset(
            "@Override protected boolean small() { return false; }",
            'inherit = P.class, global = "a.B", value = @Platform(include = {"a.h", "b.h"})',
            "Q",
            "extends P",
        )
        self.infobind("import", "P.java", "Q.java")
        preset = self.read_json("preset.json")
        self.assertEqual("<javacpp>", preset["inherit"])
        self.assertEqual("real", preset["platform"]["link"])
        self.assertEqual([{"cppNames": "f", "skip": False}], preset["rules"])

    def test_a_preset_can_read_headers_and_print(self):
        self.write("include/ops.h", 'é"*/')
        self.write_preset(
            """String folder;
            public void init(Logger log, java.util.Properties all, String encoding) {
              folder = all.getProperty("platform.includepath");
            }
            public void map(InfoMap map) {
              System.out.println("mapping");
              try {
                var file = java.nio.file.Path.of(folder, "ops.h");
                map.put(new Info(java.nio.file.Files.readString(file)).define());
              } catch (java.io.IOException e) { throw new IllegalStateException(e); }
            }""",
            kind="implements InfoMapper, BuildEnabled",
        )
        self.assertIn("mapping", self.infobind("import", "P.java", "-I", "include"))
        rules = self.read_json("preset.json")["rules"]
        self.assertEqual([{"cppNames": 'é"*/', "define": True}], rules)

    def test_a_rule_that_cannot_be_read_is_commented_out(self):
        self.write("a.h", "int f(void);")
        self.write_preset(
            'public void map(InfoMap map) { map.put(new Info("f").javaNames("g"))\n'
            '.put(new Info("a.h").linePatterns("(?<=x)\\n").skip()); }'
        )
        self.assertIn(
            "--strict", self.infobind("import", "P.java", "--strict", status=1)
        )
        output = self.infobind("import", "P.java")
        self.assertIn("P.java:4:1: warning: the rule is commented out", output)
        self.assertIn("1 bound", self.infobind("generate", "preset.json", "-o", "out"))

    def test_failures_are_placed_and_write_nothing(self):
        mapping = "public void map(InfoMap map) {{ {} }}".format
        for body, properties, message in (
            (mapping("int x = ;"), PLAIN, "P.java:3:1: error: illegal start"),
            (mapping("absent();"), PLAIN, "P.java:3:1: error: cannot find symbol"),
            (
                mapping('"".charAt(1);'),
                PLAIN,
                "P.java:3:1: error: map() threw java.lang.String",
            ),
            (mapping("System.exit(0);"), PLAIN, "does the preset call System.exit?"),
            (
                mapping(""),
                "inherit = gone.class",
                "it inherits 'gone'; give that preset's",
            ),
        ):
            with self.subTest(message):
                self.write_preset(body, properties)
                self.assertIn(message, self.infobind("import", "P.java", status=1))
                self.assertEqual(["P.java"], os.listdir(self.folder))
        self.assertIn("no such file", self.infobind("import", "Q.java", status=1))

    def test_own_adapters_and_awkward_bases_still_build(self):
        self.write(
            "a.h",
            """#include <memory>
            template <class T> struct Ref : std::shared_ptr<T> {
              Ref(T* p = nullptr) : std::shared_ptr<T>(p) {}
            };
            typedef struct tag_ { tag_() {} float size = 3; } Box;
            struct Later { int x; };
            inline Ref<Box> box() { return new Box; }""",
        )
        self.write(
            "a/Sized.java",
            "package a; import org.bytedeco.javacpp.*;"
            "public abstract class Sized extends FloatPointer {"
            "public Sized(Pointer p) { super(p); } public abstract float size();"
            "public float twice() { return size() + get(0); } }",
        )
        self.write(
            "a/Needy.java",
            "package a; import static a.global.child.*; public class Needy {}",
        )
        self.write_preset(
            """public void map(InfoMap map) {
              map.put(new Info("Ref").skip().annotations("@Counted"))
                 .put(new Info("tag_").pointerTypes("Box"))
                 .put(new Info("Box").base("Sized"))
                 .put(new Info("Later").base("Needy"));
            }
            @Adapter("RefAdapter") public @interface Counted {}""",
            'target = "a", global = "a.global.A", value = @Platform(include = "a.h")',
        )
        output = self.infobind("import", "P.java", "a/Needy.java")
        self.assertIn("@Counted is not used; it is taken for @SharedPtr", output)
        self.assertIn("the base Needy is left out, as it needs a.global.child", output)
        self.infobind("build", "preset.json", "-o", "out")
        self.assertEqual("6.0", self.evaluate("a.global.A.box().twice()"))

    def test_a_rules_text_calls_allocators_and_global_functions(self):
        self.write(
            "a.h",
            """#define SIDE 4
            inline int twice(int n) { return 2 * n; }
            struct Box {
              Box(int w, int h) : area(w * h) {}
              Box(const char*) : area(-1) {}
              Box(double side) : area(side * side) {}
              int area;
            };""",
        )
        self.write_preset(
            """public void map(InfoMap map) {
              map.put(new Info("Box(double)").javaText(
                  "public Box(double w) { super((Pointer) null); allocate(w); }"
                  + "private native void allocate(double w);"
                  + "public Box(boolean isWide) { super((Pointer) null);"
                  + "  if (isWide) allocate(twice(SIDE), SIDE); else allocate(\\"\\"); }"));
            }""",
            'target = "a", global = "a.global.A", value = @Platform(include = "a.h")',
        )
        self.infobind("import", "P.java")
        self.infobind("build", "preset.json", "-o", "out")
        areas = ' + " " + '.join(
            f"new a.Box({given}).area()" for given in ("true", "false", "3.0")
        )
        self.assertEqual("32 -1 9", self.evaluate(areas))

    def build_with_nested(self, rule, members, helper=""):
        self.write(
            "a/presets/A.java",
            f"""package a.presets; import org.bytedeco.javacpp.*; {IMPORTS}
            @Properties(target = "a", global = "a.global.A", helper = "{helper}",
                        value = @Platform(include = "a.h"))
            public class A implements InfoMapper {{
              public void map(InfoMap map) {{ map.put({rule}); }}
              {members}
            }}""",
        )
        self.infobind("import", "a/presets/A.java")
        self.infobind("build", "preset.json", "-o", "out", "--strict")

    def test_a_nested_class_that_a_rule_names_keeps_its_name(self):
        self.write(
            "a.h",
            """#include <stdio.h>
            struct Log { FILE* file; };
            static inline int descriptor(FILE* file) { return fileno(file); }""",
        )
        self.build_with_nested(
            'new Info("FILE").pointerTypes("FILE")',
            """@Opaque public static class FILE extends Pointer {
              public FILE(Pointer p) { super(p); }
            }
            public static native @MemberGetter FILE stderr();
            public static native @MemberGetter A.FILE stdout();""",
        )
        calls = (
            "a.global.A.descriptor(new a.Log().file(a.global.A.stderr()).file())",
            "a.global.A.descriptor(a.global.A.stdout())",
            "a.global.A.stdout().getClass().getName()",
        )
        self.assertEqual("2 1 a.presets.A$FILE", self.evaluate(' + " " + '.join(calls)))

    def test_a_nested_callback_stays_above_the_helper(self):
        self.write("a.h", "static inline int apply(int (*f)(int)) { return f(20); }")
        self.write(
            "a/helper/A.java",
            """package a.helper;
            import a.presets.A.Step;
            public class A extends a.presets.A {
              public static Step next() {
                return new Step() { public int call(int x) { return x + 1; } };
              }
            }""",
        )
        self.build_with_nested(
            'new Info("int (*)(int)").pointerTypes("Step")',
            """public static class Step extends FunctionPointer {
              protected Step() { allocate(); }
              private native void allocate();
              public native int call(int x);
            }""",
            "a.helper.A",
        )
        self.assertEqual("21", self.evaluate("a.global.A.apply(a.global.A.next())"))

    def test_an_edited_result_is_kept(self):
        self.write_preset("public void map(InfoMap map) {}")
        self.write("preset.json", "mine")
        self.assertIn("--force", self.infobind("import", "P.java", status=1))
        self.assertEqual("mine", self.read("preset.json"))

    def test_the_help_says_that_code_runs(self):
        self.assertIn("RUNS ITS CODE", self.infobind("import", "--help"))
