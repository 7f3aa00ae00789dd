#include "generator/emit/jni.h"

#include <fmt/core.h>

#include <span>

#include "generator/emit/c_wrapper.h"
#include "generator/emit/jni_function.h"
#include "generator/emit/jni_upcall.h"
#include "generator/emit/shards.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kNativesPerFile = 800;
constexpr size_t kNativesPerGroup = 400;

// Such as "org/example/Library$Natives$".
std::string binary_helper_name(const Plan& plan) {
  return replace_all(qualifier_of(plan.helper_class), ".", "/") + "$" +
         simple_name(plan.helper_class);
}

struct Part {
  std::vector<std::string> blocks;
  std::vector<std::string> group_rows;
  std::string prototypes;
};

// `first` is the place of the first of `natives` among its class's functions in the table.
void add_group(const Plan& plan, const JavaClass& java,
               std::span<const NativeFunction* const> natives, size_t first, Part& part) {
  std::string rows;
  for (size_t i = 0; i < natives.size(); ++i) {
    const NativeFunction& native = *natives[i];
    const std::string target = target_variable(native);
    if (wrapper_of(native) != nullptr) part.prototypes += wrapper_prototype(plan, native) + "\n";
    if (!target.empty()) part.blocks.push_back(target_declaration(native));
    for (const NativeVariant& variant : variants_of(native)) {
      part.blocks.push_back(jni_function(plan, native, variant));
      rows += fmt::format("    {{{}, {:d}, (infobind_function){}, {}}},\n", first + i,
                          variant.is_critical, jni_name(native, variant),
                          target.empty() ? "NULL" : "&" + target);
    }
  }
  // No two parts share a name, so that they can also be compiled as one.
  const std::string list =
      "natives" + (first == 0 ? "" : std::to_string(first)) + "_of_" + java.key;
  part.blocks.push_back(fmt::format(
      "static const infobind_native {}[] = {{\n{}    {{0, 0, NULL, NULL}},\n}};", list, rows));

  const bool has_upcall = java.is<CallbackClass>();
  if (has_upcall) part.blocks.push_back(upcall_text(java));
  part.group_rows.push_back(fmt::format("{{{}, {}, {}}},", c_string(java.key), list,
                                        has_upcall ? "&upcall_" + java.key : "NULL"));
}

std::vector<Part> parts_of(const Plan& plan) {
  size_t total = 0;
  for (const JavaClass& java : plan.classes)
    total += natives_of(java).size() + (java.is<CallbackClass>() ? kThunksPerType : 0);
  const Shards shards(total, kNativesPerFile);
  std::vector<Part> parts(shards.count());
  for (const JavaClass& java : plan.classes) {
    const std::vector<const NativeFunction*> natives = natives_of(java);
    for (size_t done = 0; done < natives.size(); done += kNativesPerGroup) {
      const size_t count = std::min(natives.size() - done, kNativesPerGroup);
      add_group(plan, java, std::span(natives).subspan(done, count), done,
                parts[shards.place_of(java.key + std::to_string(done))]);
    }
  }
  return parts;
}

}  // namespace

void emit_jni(const Plan& plan, const std::string& checksum, Files& files) {
  const std::vector<Part> parts = parts_of(plan);
  const std::string env_for_throwing = "ib_env_of_" + plan.prefix;
  std::vector<std::string> names;
  std::string declarations;
  for (const Part& part : parts) {
    const size_t number = names.size() + 1;
    names.push_back(fmt::format("ib_groups{}_of_{}", number, plan.prefix));
    declarations += fmt::format("extern const infobind_group {}[];\n", names.back());
    files[fmt::format("jni/{}_natives{}.c", plan.prefix, number)] =
        render("jni_part", {{"prototypes", part.prototypes},
                            {"env_for_throwing", env_for_throwing},
                            {"failure_class",
                             plan.exceptions.empty() ? "" : c_string(binary_helper_name(plan))},
                            {"functions", join(part.blocks, "\n\n")},
                            {"groups", names.back()},
                            {"group_rows", join(part.group_rows, "\n")}}) +
        "\n";
  }
  files[fmt::format("jni/{}_binding.c", plan.prefix)] =
      render("jni_binding", {{"declarations", declarations},
                             {"parts", join(names, ", ")},
                             {"checksum", checksum},
                             {"env_for_throwing", env_for_throwing}}) +
      "\n";
  files["jni/infobind_jni.h"] = embedded_file("infobind_jni.h");
}

}  // namespace infobind
