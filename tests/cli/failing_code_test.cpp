// Generated code that does not compile: it is left out, or else the message names its cause.
#include <fmt/core.h>

#include "cli_fixture.h"

namespace infobind {
namespace {

using testing::HasSubstr;
using testing::Not;

class FailingCodeTest : public CliTest {
 protected:
  static Outcome build(const std::string& rules) {
    write_file("p.json",
               R"({"target": "a.A", "platform": {"include": "a.h"}, "rules": [)" + rules + "]}");
    return infobind({"build", "p.json", "-o", "out"});
  }
};

// Each N is reported for one user, and reached by the others in ways that show no call.
TEST_F(FailingCodeTest, EveryUserOfAnInvalidInstanceIsLeftOut) {
  write_file("a.h", R"(
    template <int N> struct Bad {
      Bad() = default;
      explicit Bad(int) { static_assert(N < 0); }
      static int fail() { static_assert(N < 0); return 0; }
      int* begin() { static_assert(N < 0); return nullptr; }
      int* end() { return nullptr; }
    };
    template <int N> struct Guard { ~Guard() { Bad<N>::fail(); } };
    template <int N> struct Shape { virtual int area() { return Bad<N>::fail(); } };
    template <int N> struct Field { int value = Bad<N>::fail(); };
    template <int N> struct Heir : Bad<N> { using Bad<N>::Bad; };
    template <class T> struct Traits { static_assert(sizeof(T) > 99); enum { kSize = 1 }; };
    template <int N> int with_default(int value = Bad<N>::fail()) { return value; }
    template <class T> struct Uses {
      enum { N = sizeof(T) };
      int a1() { return Bad<N>::fail(); }
      int a2() { return Bad<N + 1>::fail(); }
      int a3() { return Bad<N + 2>::fail(); }
      int a4() { return Bad<N + 3>::fail(); }
      int a5() { Bad<N + 4> made(1); return 0; }
      int a6() { return *Bad<N + 5>().begin(); }
      int a7() { return Traits<T>::kSize; }
      int destructor() { Guard<N> guard; return 0; }
      int virtual_method() { Shape<N + 1> shape; return 0; }
      int field() { return Field<N + 2>().value; }
      int default_argument() { return with_default<N + 3>(); }
      int inherited() { Heir<N + 4> heir(1); return 0; }
      int loop() { for (int i : Bad<N + 5>()) return i; return 0; }
      int traits() { return Traits<T>::kSize + 1; }
      int valid() { return 42; }
    };
    typedef Uses<char> User;
  )");
  const Outcome built = build(R"({"cppNames": "Uses<char>", "pointerTypes": "User"})");
  ASSERT_TRUE(built.succeeded) << built.errors;
  EXPECT_EQ(evaluate("new a.A.User().valid()").output, "42");
  for (const char* name :
       {"destructor", "virtual_method", "field", "default_argument", "inherited", "loop", "traits"})
    EXPECT_THAT(read_file("out/java/a/A.java"), Not(HasSubstr(fmt::format("int {}()", name))));
}

// The compiler tells of no call that leads to these errors.
TEST_F(FailingCodeTest, ErrorsInImplicitConstructorsCostOnlyThoseConstructors) {
  write_file("holder.h", R"(
    template <int N> struct Holder {
      Holder() { static_assert(N % 2 == 0); }
      explicit Holder(int) {}
    };
  )");
  write_file("a.h", R"(
    #include "holder.h"
    #define MODULE(N) struct M##N : private Holder<N> { \
      M##N() = default; explicit M##N(double) : Holder(0) {} int number() { return N; } }
    MODULE(1); MODULE(2); MODULE(3); MODULE(4); MODULE(5); MODULE(6); MODULE(7);
  )");
  const Outcome built = build(R"({"match": "Holder.*", "skip": true})");
  ASSERT_TRUE(built.succeeded) << built.errors;
  EXPECT_EQ(evaluate("new a.A.M2().number() + new a.A.M7(0.5).number()").output, "9");
  const std::string java = read_file("out/java/a/A.java");
  for (int n = 1; n <= 7; ++n) {
    EXPECT_EQ(java.find(fmt::format("public M{}()", n)) != std::string::npos, n % 2 == 0) << n;
    EXPECT_THAT(java, HasSubstr(fmt::format("public M{}(double", n)));
  }
}

TEST_F(FailingCodeTest, AnErrorOfJavacNamesTheRule) {
  write_file("a.h", "inline int f() { return 1; }\ninline int g() { return 2; }");
  EXPECT_THAT(
      build("\n"
            R"({"cppNames": "f", "javaText": "public static int f() {\n  return missing();\n}"})")
          .errors,
      HasSubstr("p.json:2:1: note: the code that fails comes from this rule's javaText"));
  EXPECT_THAT(
      build("\n"
            R"({"cppNames": "g", "annotations": "@org.example.Missing"})")
          .errors,
      HasSubstr("p.json:2:1: note: the code that fails comes from this rule's annotations"));
}

TEST_F(FailingCodeTest, AnErrorOfTheGluesCompilerNamesTheDeclaration) {
  write_file("a.h", R"(template <class T> struct Box {
  int fine() { return 1; }
  int picky() { static_assert(sizeof(T) > LEAST); return 2; }
};
typedef Box<char> Chars;)");
  write_file("a.h", "#ifndef LEAST\n#define LEAST 0\n#endif\n" + read_file("a.h"));
  write_file("p.json", R"({"target": "a.A", "platform": {"include": "a.h"}})");
  const Outcome built =
      run({"env", "CXXFLAGS=-DLEAST=9", INFOBIND, "build", "p.json", "-o", "out"});
  EXPECT_THAT(built.errors,
              HasSubstr("a.h:6:7: note: the code that fails comes from 'Box<char>::picky'"));
  EXPECT_THAT(built.errors, Not(HasSubstr("::fine'")));
}

}  // namespace
}  // namespace infobind
