#include "generator/emit/jni.h"

#include <fmt/core.h>

#include "generator/emit/c_wrapper.h"
#include "generator/emit/jni_function.h"
#include "generator/emit/jni_upcall.h"
#include "generator/emit/native_groups.h"
#include "generator/emit/shards.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kNativesPerFile = 400;

// No two parts share a name, so that they can also be compiled as one.
struct Part {
  std::vector<std::string> blocks;
  std::vector<std::string> group_rows;
  std::vector<std::string> upcall_rows;
  std::string prototypes;
};

void add_group(const Plan& plan, int number, const std::vector<const NativeFunction*>& natives,
               Part& part) {
  std::string rows;
  for (size_t i = 0; i < natives.size(); ++i) {
    const NativeFunction& native = *natives[i];
    const std::string target = target_variable(native);
    if (wrapper_of(native) != nullptr) part.prototypes += wrapper_prototype(plan, native) + "\n";
    if (!target.empty()) part.blocks.push_back(target_declaration(native));
    for (const NativeVariant& variant : variants_of(native)) {
      part.blocks.push_back(jni_function(plan, native, variant));
      rows += fmt::format("    {{{}, {:d}, (infobind_function){}, {}}},\n", i, variant.is_critical,
                          jni_name(native, variant), target.empty() ? "NULL" : "&" + target);
    }
  }
  part.blocks.push_back(
      fmt::format("static const infobind_native natives{}[] = {{\n{}    {{0, 0, NULL, NULL}},\n}};",
                  number, rows));
  part.group_rows.push_back(fmt::format("{{{0}, natives{0}}},", number));
}

std::vector<Part> parts_of(const Plan& plan) {
  size_t total = 0;
  for (const JavaClass& java : plan.classes)
    total += natives_of(java).size() + (java.is<CallbackClass>() ? kThunksPerType : 0);
  const Shards shards(total, kNativesPerFile);
  std::vector<Part> parts(shards.count());
  for (const auto& [number, natives] : native_groups(plan))
    add_group(plan, number, natives, parts[static_cast<size_t>(number) % parts.size()]);
  for (const JavaClass& java : plan.classes) {
    if (!java.is<CallbackClass>()) continue;
    Part& part = parts[shards.place_of(java.key)];
    part.blocks.push_back(upcall_text(java));
    part.upcall_rows.push_back(upcall_row(java));
  }
  return parts;
}

}  // namespace

void emit_jni(const Plan& plan, const std::string& checksum, Files& files) {
  const std::string env_for_throwing = "ib_env_of_" + plan.prefix;
  const std::string failure_class =
      replace_all(plan.classes.front().qualified_name, ".", "/") + "$" + kBindingHolder;
  std::vector<std::string> addresses;
  std::string declarations;
  for (const Part& part : parts_of(plan)) {
    const size_t number = addresses.size() + 1;
    const std::string name = fmt::format("ib_part{}_of_{}", number, plan.prefix);
    addresses.push_back("&" + name);
    declarations += fmt::format("extern const infobind_part {};\n", name);
    files[fmt::format("jni/{}_natives{}.c", plan.prefix, number)] =
        render("jni_part", {{"prototypes", part.prototypes},
                            {"env_for_throwing", env_for_throwing},
                            {"failure_class", c_string(failure_class)},
                            {"functions", join(part.blocks, "\n\n")},
                            {"part", name},
                            {"group_rows", join(part.group_rows, "\n")},
                            {"upcall_rows", join(part.upcall_rows, "\n")}}) +
        "\n";
  }
  files[fmt::format("jni/{}_binding.c", plan.prefix)] =
      render("jni_binding", {{"declarations", declarations},
                             {"parts", join(addresses, ", ")},
                             {"checksum", checksum},
                             {"env_for_throwing", env_for_throwing}}) +
      "\n";
  files["jni/infobind_jni.h"] = embedded_file("infobind_jni.h");
}

}  // namespace infobind
