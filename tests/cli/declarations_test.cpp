// Declarations that are easy to misread.
#include "cli_fixture.h"

namespace infobind {
namespace {

using testing::HasSubstr;

class DeclarationsTest : public CliTest {
 protected:
  static void build(const Command& more = {}) {
    const Outcome built = infobind(Command{"build", "a.h", "--target", "a.A", "-o", "out"} + more);
    ASSERT_TRUE(built.succeeded) << built.errors;
  }
};

TEST_F(DeclarationsTest, AKeyWithoutConstKeepsNamesThatHaveThatWord) {
  write_file("a.h",
             "typedef int constraint; typedef int my_const;\n"
             "int f(const int*, constraint, my_const* const);\n");
  write_file("p.json", R"x({"target": "A", "platform": {"include": "a.h"},
      "rules": [{"cppNames": "f(int*, constraint, my_const*)", "javaNames": "solve"}]})x");
  EXPECT_EQ(infobind({"generate", "p.json", "-o", "out", "--strict"}).errors, "");
  EXPECT_THAT(read_file("out/java/A.java"), HasSubstr("int solve(IntPointer"));
}

TEST_F(DeclarationsTest, APlainCommentDocumentsWhatItTouches) {
  write_file("a.h", R"(// A licence.

int first();
// Counts
// things.
int second();
struct S {
  int x;  // Across.
  int y;
};
#define SIZE 4 /* In bytes. */
)");
  ASSERT_TRUE(generate().succeeded);
  const std::string java = read_file("out/java/a/A.java");
  EXPECT_THAT(java, testing::Not(HasSubstr("licence")));
  EXPECT_THAT(java, HasSubstr("   * Counts\n   * things.\n   */\n  public static int second("));
  EXPECT_THAT(java, HasSubstr("/** Across. */\n    public int x("));
  EXPECT_THAT(java, HasSubstr("}\n\n    public int y("));
  EXPECT_THAT(java, HasSubstr("/** In bytes. */\n  public static final int SIZE"));
}

TEST_F(DeclarationsTest, AnInstanceThatTheLibraryExportsHasGccsName) {
  write_file("a.h", R"(#include <type_traits>
      template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0> T twice(T);
      inline int four() { return twice(2); })");
  compile_library("lib/libtwice.so", R"(#include "../a.h"
      template <class T, std::enable_if_t<std::is_integral<T>::value, int>> T twice(T t) { return 2 * t; }
      template int twice<int>(int);)",
                  {}, "c++");
  write_file("p.json", R"({"target": "a.A", "platform": {"include": "a.h", "link": "twice"},
      "rules": [{"cppNames": "twice<int, 0>", "javaNames": "twice"}]})");
  ASSERT_TRUE(infobind({"build", "p.json", "-L", "lib", "-o", "out"}).succeeded);
  EXPECT_EQ(evaluate("a.A.twice(3) + a.A.four()").output, "10");
}

TEST_F(DeclarationsTest, TheLimitOnInstancesCanBeSetAndWarns) {
  write_file("a.h",
             "template <int N> struct Row { int size() { return N; } };\n"
             "Row<1> one(); Row<2> two(); Row<3> three();");
  write_file("p.json", R"({"target": "A", "platform": {"include": "a.h", "instances": 2}})");
  EXPECT_THAT(
      infobind({"check", "p.json"}).errors,
      HasSubstr("warning: the limit of 2 template instances leaves out 1 more, such as 'Row<3>'"));
  write_file("p.json", R"({"target": "A", "platform": {"include": "a.h", "instances": 2},
      "rules": [{"cppNames": "Row<3>", "define": true}]})");
  EXPECT_THAT(infobind({"check", "p.json"}).output, testing::Not(HasSubstr("Row<3>")));
  write_file("p.json", R"({"target": "A", "platform": {"include": "a.h", "instances": 1.5}})");
  EXPECT_THAT(infobind({"check", "p.json"}).errors,
              HasSubstr("'instances' must be a whole number"));
}

TEST_F(DeclarationsTest, AChildUsesItsParentsTemplatesConversionsAndExceptions) {
  write_file("parent.h", R"(#pragma once
      template <class T> struct Ref { T* p; T* operator->() const { return p; } };
      struct Failure { int code; };
      struct Mat { int rows = 3; };
      struct Input { Input(const Mat& m) : rows(m.rows) {} int rows; };)");
  write_file("a.h", R"(#include "parent.h"
      struct Orb { int n() const { return 7; } static Ref<Orb> create() { static Orb o; return {&o}; } };
      inline void fail(const Input& input) { throw Failure{input.rows}; })");
  write_file("parent.json", R"({"target": "a.P", "platform": {"include": "parent.h"}})");
  write_file(
      "p.json",
      R"({"target": "a.A", "inherit": "parent.json", "platform": {"include": "a.h", "follow": false}})");
  EXPECT_THAT(infobind({"build", "p.json", "-o", "out"}).output,
              testing::MatchesRegex("a.P: [0-9]+ bound[^\n]*\na.A: [0-9]+ bound[^\n]*\n"));
  EXPECT_THAT(read_file("out/reports/a.P.json"), HasSubstr("Failure"));
  EXPECT_EQ(evaluate(R"(new Object() { int code() {
        try { a.A.fail(new a.P.Mat()); return 0; }
        catch (org.infobind.CppException e) { return e.thrown(a.P.Failure.class).code(); }
      }}.code() * a.A.Orb.create().access().n())")
                .output,
            "21");
}

TEST_F(DeclarationsTest, AChildsClassesConvertToItsParents) {
  write_file("parent.h", R"(#pragma once
      #include <vector>
      struct Mat {};
      struct Input {
        Input(const Mat&) {}
        template <class T> Input(const std::vector<T>& all) : count(all.size()) {}
        int count = 0;
      };
      struct Total { int value; };
      inline int count(const Input& input) { return input.count; })");
  write_file("a.h", R"(#include "parent.h"
      struct Key { double x = 9; operator Total() const { return {5}; } };
      inline std::vector<Key> keys(int n) { return std::vector<Key>(n); }
      inline int twice(const Input& input) { return 2 * input.count; })");
  write_file("parent.json", R"({"target": "a.P", "platform": {"include": "parent.h"}})");
  write_file("p.json",
             R"({"target": "a.A", "inherit": "parent.json", "platform": {"include": "a.h"}})");
  ASSERT_EQ(infobind({"build", "p.json", "-o", "out"}).errors, "");
  EXPECT_EQ(evaluate(R"(java.util.List.of(a.P.count(a.A.keys(3)), a.A.twice(a.A.keys(3)),
      new a.P.Input(a.A.keys(4)).count(), new a.P.Total(new a.A.Key()).value()))")
                .output,
            "[3, 6, 4, 5]");
}

TEST_F(DeclarationsTest, ACastIsRefusedWhereATemplateMayConvert) {
  write_file("a.h", R"(
      struct Base { int id = 1; };
      struct Any : Base { Any() = default; template <class T> Any(const T&) : size(sizeof(T)) {} int size = 0; };
      struct Pair { int a = 7, b = 7; };
      struct Triple { int a = 7, b = 7, c = 7; };)");
  write_file("p.json", R"({"target": "a.A", "platform": {"include": "a.h"},
                           "rules": [{"cppNames": "Any::Any<Triple>", "define": true}]})");
  ASSERT_EQ(infobind({"build", "p.json", "-o", "out"}).errors, "");
  EXPECT_THAT(evaluate("new a.A.Any(new a.A.Pair())").errors,
              HasSubstr("ClassCastException: C++ cannot cast this Pair to Any"));
  EXPECT_EQ(evaluate(R"(java.util.List.of(new a.A.Any(new a.A.Triple()).size(),
      new a.A.Any((a.A.Base) new a.A.Any().size(2)).size(),
      new a.A.Any(new org.infobind.Pointer(new a.A.Pair())).size()))")
                .output,
            "[12, 2, 7]");
}

TEST_F(DeclarationsTest, ClassesDifferInMoreThanCase) {
  write_file("a.h", R"(struct Pix { int x; }; typedef Pix Image; typedef Image IMAGE;
                       struct Inputlike {}; struct Input { Input(const Pix&) {} };)");
  EXPECT_EQ(generate().errors, "");
  EXPECT_THAT(read_file("out/java/a/A.java"),
              testing::AllOf(HasSubstr("class IMAGE_ "), HasSubstr("interface InputLike_ ")));

  write_file("a.h", "struct Pix { int x; }; typedef struct Pix PIX;");
  EXPECT_THAT(generate({"--strict"}).errors,
              HasSubstr("note: the classes a.A.Pix and a.A.PIX differ only in case"));
  write_file("p.json",
             R"({"target": "a.A", "platform": {"include": "a.h"}, "rules": [{"caseless": true}]})");
  EXPECT_EQ(infobind({"build", "p.json", "-o", "out"}).errors, "");
  EXPECT_EQ(evaluate("new a.A.PIX_().x(4).x()").output, "4");
}

TEST_F(DeclarationsTest, NonnullCountsTheReceiver) {
  write_file("a.h", R"(struct S {
      __attribute__((nonnull(2))) S(const char* needed, const char* spare) {}
      __attribute__((nonnull(2))) int own(const char* needed, const char* spare) { return 1; }
      __attribute__((nonnull(1))) static int shared(const char* needed, const char* spare) { return 2; }
    };)");
  build();
  EXPECT_EQ(evaluate(R"(new a.A.S("", null).own("", null) + a.A.S.shared("", null))").output, "3");
  for (const char* call : {R"(new a.A.S(null, ""))", R"(new a.A.S("", "").own(null, ""))",
                           R"(a.A.S.shared(null, ""))"}) {
    EXPECT_THAT(evaluate(call).errors, testing::ContainsRegex("NullPointerException: [^\n]*needed"))
        << call;
  }
}

TEST_F(DeclarationsTest, AClassInAnInlineNamespaceFindsItsVtable) {
  write_file("a.h", R"(
      inline namespace v1 { struct Shape { Shape() {} virtual int sides(); }; }
      extern "C++" { struct Plain { Plain() {} virtual int sides(); }; })");
  compile_library("lib/libshapes.so", R"(#include "../a.h"
      int Shape::sides() { return 3; }
      int Plain::sides() { return 4; })",
                  {"-lstdc++"}, "c++");
  build({"--link", "shapes", "-L", "lib"});
  EXPECT_EQ(evaluate("new a.A.Shape().sides() + new a.A.Plain().sides()").output, "7");
}

}  // namespace
}  // namespace infobind
