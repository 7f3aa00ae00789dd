#include <dlfcn.h>
#include <re2/re2.h>

#include <array>
#include <cstring>

#include "cli_fixture.h"
#include "runtime/support/c/infobind_table.h"

namespace infobind {
namespace {

using testing::HasSubstr;

class TableTest : public CliTest {
 protected:
  struct Function {
    std::string signature;
    std::string needs;
    infobind_function wrapper;
  };

  static const infobind_class_entry& class_in(const infobind_table& table, const std::string& key) {
    const infobind_class_entry* entry = table.ib_classes;
    while (key != entry->ib_key) ++entry;
    return *entry;
  }

  static std::map<std::string, Function> functions_of(const infobind_table& table) {
    std::map<std::string, Function> functions;
    for (const auto* group = table.ib_groups; group->ib_functions != nullptr; ++group) {
      for (const auto* entry = group->ib_functions; entry->ib_text != nullptr; ++entry) {
        const char* signature = entry->ib_text + std::strlen(entry->ib_text) + 1;
        functions[entry->ib_text] = {signature, signature + std::strlen(signature) + 1,
                                     entry->ib_wrapper};
      }
    }
    return functions;
  }

  static std::string checksum_of(const std::string& header) {
    write_file("a.h", header);
    EXPECT_TRUE(generate().succeeded);
    std::string checksum;
    EXPECT_TRUE(RE2::PartialMatch(read_file("out/java/a/A.java"), "(0x[0-9a-f]{15}L)", &checksum));
    EXPECT_THAT(read_file("out/c/A_glue.cpp"), HasSubstr(checksum));
    return checksum;
  }
};

TEST_F(TableTest, AProgramWithoutJniCanFindAndCallEverything) {
  write_file("a.h", R"(
      struct Pair { char tag; double weight; };
      extern "C" int atoi(const char* text);
      inline Pair heavier(short grams) { return grams < 0 ? throw "negative" : Pair{'g', grams + 0.5}; })");
  ASSERT_TRUE(generate().succeeded);
  const Outcome built = run({"c++", "-shared", "-fPIC", "-fvisibility=hidden", "-I.",
                             "out/c/A_glue.cpp", "out/c/infobind_catch.cpp", "-o", "glue.so"});
  ASSERT_TRUE(built.succeeded) << built.errors;
  const auto* table = static_cast<const infobind_table*>(
      dlsym(dlopen("./glue.so", RTLD_NOW), "infobind_glue_table"));
  ASSERT_NE(table, nullptr) << dlerror();
  EXPECT_EQ(table->ib_interface_version, INFOBIND_INTERFACE_VERSION);

  const auto functions = functions_of(*table);
  EXPECT_EQ(functions.at("atoi").signature, "ip");
  EXPECT_EQ(functions.at("atoi").needs, "atoi");
  EXPECT_EQ(functions.at("atoi").wrapper, nullptr);
  const infobind_member& weight = class_in(*table, "Pair").ib_members[2];
  EXPECT_STREQ(weight.ib_designator, "weight");

  ASSERT_EQ(functions.at("heavier").signature, "vrse");
  const auto heavier =
      reinterpret_cast<void (*)(void*, int16_t, infobind_error*)>(functions.at("heavier").wrapper);
  std::array<double, 2> pair{};
  infobind_error error{};
  heavier(pair.data(), 41, &error);
  EXPECT_EQ(pair.at(weight.ib_offset / sizeof(double)), 41.5);
  EXPECT_EQ(error.ib_failed, 0);
  heavier(pair.data(), -1, &error);
  EXPECT_STREQ(error.ib_message, "negative");
  std::free(error.ib_message);
}

TEST_F(TableTest, TheChecksumFollowsSignaturesAndNotText) {
  const std::string types = "struct P { int x; }; struct Q { int y; };\n";
  const std::string first = checksum_of(types + "int f(P* p); int f(Q* q);");
  EXPECT_EQ(
      first,
      checksum_of(types + "/** Doc. */ inline int f(P* other) { return 1; } int f(const Q*);"));
  EXPECT_EQ(first, checksum_of("struct P { int x; }; struct Q { long y; }; int f(P*); int f(Q*);"));
  EXPECT_NE(first, checksum_of(types + "int f(Q* q); int f(P* p);"));
  EXPECT_NE(first, checksum_of(types + "int f(P* p); unsigned f(Q* q);"));
  EXPECT_NE(first, checksum_of("struct P { int x; }; struct Q { int z; }; int f(P*); int f(Q*);"));
}

}  // namespace
}  // namespace infobind
