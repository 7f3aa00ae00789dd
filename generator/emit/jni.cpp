#include "generator/emit/jni.h"

#include <fmt/core.h>

#include <span>

#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kNativesPerFile = 600;
// INFOBIND_THUNKS_PER_TYPE
constexpr int kThunksPerType = 4;

std::string jni_type(Carrier carrier) {
  return carrier == Carrier::Void ? "void" : "j" + primitive_of(carrier);
}

char jni_letter(Carrier carrier) {
  return std::string_view("VZBBSSIIJJFDJ").at(static_cast<size_t>(carrier));
}

std::string slot_name(const NativeSlot& slot) {
  if (slot.name == kResultSlot) return "result";
  return slot.is_array ? "array_" + slot.name.substr(0, slot.name.rfind('$'))
                       : glue_name(slot.name);
}

std::string cast(const std::string& expression, Carrier from_or_to, const std::string& type) {
  // The other carriers convert by assignment.
  return from_or_to == Carrier::Address ? "(" + type + ")" + expression : expression;
}

std::string function_pointer(const NativeFunction& native, size_t first, const std::string& name) {
  std::vector<std::string> types;
  for (size_t i = first; i < native.parameters.size(); ++i) {
    types.push_back(c_type_of(native.parameters[i].value.carrier));
  }
  if (types.empty()) types.emplace_back("void");
  return wrapped_call(fmt::format("{} (*{})", c_type_of(native.result.carrier), name), types, "",
                      7);
}

bool is_called_by_symbol(const NativeFunction& native) {
  return !native.is_wrapped && native.action == NativeFunction::Action::Call;
}

std::string jni_name(const NativeFunction& native, const NativeVariant& variant) {
  return (variant.is_critical ? "critical_" : "native_") + native.name;
}

std::string jni_function(const Plan& plan, const NativeFunction& native,
                         const NativeVariant& variant) {
  std::vector<std::string> parameters{"INFOBIND_JNI"};
  for (const NativeSlot& slot : variant.slots) {
    parameters.push_back((slot.is_array ? "jarray" : jni_type(slot.carrier)) + " " +
                         slot_name(slot));
  }
  std::vector<std::string> before;
  std::vector<std::string> after;
  std::vector<std::string> arguments;
  if (takes_target(native)) arguments.push_back("target_" + native.name);
  if (returns_by_address(native)) arguments.emplace_back("(void*)result");
  for (const NativeParameter& parameter : native.parameters) {
    const std::string& name = parameter.name;
    if (variant.is_critical && parameter.is_pinned) {
      before.push_back(
          fmt::format("char* pinned_{0} = infobind_pin(infobind_env, array_{0}, &failed);", name));
      after.insert(after.begin(),
                   fmt::format("infobind_unpin(infobind_env, array_{0}, pinned_{0}, {1});", name,
                               parameter.is_written ? "0" : "JNI_ABORT"));
      arguments.push_back(fmt::format("infobind_at(pinned_{}, {})", name, glue_name(name)));
    } else {
      arguments.push_back(cast(glue_name(name), parameter.value.carrier, "void*"));
    }
  }
  if (variant.is_critical) before.insert(before.begin(), "int failed = 0;");
  if (native.catches && !variant.is_critical) {
    arguments.emplace_back("&infobind_to_java");
  } else if (native.catches) {
    // Nothing may be thrown until the arrays are released.
    before.emplace_back("infobind_error error = {0};");
    arguments.emplace_back("&error");
    after.emplace_back("if (error.ib_failed) infobind_throw(infobind_env, &error);");
  }

  std::string callee = native.is_wrapped ? wrapper_name(plan, native) : "target_" + native.name;
  if (!native.is_wrapped && !is_called_by_symbol(native)) {
    before.push_back(function_pointer(native, 1, "target") + " = " + arguments.front() + ";");
    arguments.erase(arguments.begin());
    callee = "target";
  }
  const Carrier result = returned_carrier(native);
  std::string lead = variant.is_critical ? "if (!failed) " : "";
  if (result != Carrier::Void && after.empty()) {
    lead = "return ";
  } else if (result != Carrier::Void) {
    lead = fmt::format("const {} value = {}", jni_type(result),
                       variant.is_critical ? "failed ? 0 : " : "");
    after.emplace_back("return value;");
  }
  before.push_back(wrapped_call(lead + cast(callee, result, "jlong"), arguments, ";", 2));
  append(before, after);
  return wrapped_call(
             fmt::format("static {} JNICALL {}", jni_type(result), jni_name(native, variant)),
             parameters, " {", 0) +
         "\n" + indented(join(before, "\n"), 2) + "\n}";
}

std::string native_row(const NativeFunction& native, const NativeVariant& variant) {
  std::string signature;
  for (const NativeSlot& slot : variant.slots) {
    signature += slot.is_array ? "Ljava/lang/Object;" : std::string(1, jni_letter(slot.carrier));
  }
  const bool has_target = is_called_by_symbol(native) || takes_target(native);
  return fmt::format("    INFOBIND_NATIVE({}, \"({}){}\", {},\n        {}, {}),\n",
                     c_string(variant.java_name), signature, jni_letter(returned_carrier(native)),
                     c_string(join(native.needs, " ")), jni_name(native, variant),
                     has_target ? "&target_" + native.name : "NULL");
}

std::string upcall_text(const JavaClass& java) {
  const NativeFunction& native = std::get<Routine>(java.members.front()).native;
  const Carrier result = returned_carrier(native);
  const auto field = [](Carrier carrier) {
    return static_cast<char>(std::tolower(jni_letter(carrier)));
  };
  std::string signature = returns_by_address(native) ? "(IJ" : "(I";
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  std::vector<std::string> values{"{0}"};
  for (const NativeParameter& parameter : std::span(native.parameters).subspan(1)) {
    const Carrier carrier = parameter.value.carrier;
    signature += jni_letter(carrier);
    arguments.push_back(glue_name(parameter.name));
    parameters.push_back(c_type_of(carrier) + " " + arguments.back());
    values.push_back(
        fmt::format("{{.{} = {}}}", field(carrier), cast(arguments.back(), carrier, "jlong")));
  }
  const std::string returns = result == Carrier::Void ? "" : "return ";
  std::vector<std::string> thunks;
  std::vector<std::string> rows;
  arguments.insert(arguments.begin(), "");
  for (int slot = 0; slot < kThunksPerType; ++slot) {
    const std::string name = fmt::format("thunk{}_{}", slot, java.key);
    arguments.front() = std::to_string(slot);
    thunks.push_back(
        wrapped_call("static " + c_type_of(result) + " " + name,
                     parameters.empty() ? std::vector<std::string>{"void"} : parameters, " {\n",
                     0) +
        indented(wrapped_call(returns + "invoke_" + java.key, arguments, ";", 2), 2) + "\n}");
    rows.push_back("(infobind_function)" + name + ",");
  }
  return render("jni_upcall",
                {{"key", java.key},
                 {"has_thunks", flag(java.upcall->has_thunks)},
                 {"signature", signature + ")" + jni_letter(result)},
                 {"shape", java.upcall->shape},
                 {"result", c_type_of(result)},
                 {"parameters", join(parameters, ", ")},
                 {"values", join(values, ", ")},
                 {"return", returns + cast("", result, "void*")},
                 {"field", result == Carrier::Void ? "" : std::string{'.', field(result)}},
                 {"thunks", join(thunks, "\n\n")},
                 {"thunk_rows", join(rows, "\n")}});
}

std::string groups_name(const Plan& plan, size_t part) {
  return fmt::format("ib_groups{}_of_{}", part + 1, plan.prefix);
}

std::string env_for_throwing_name(const Plan& plan) { return "ib_env_of_" + plan.prefix; }

// Such as "org/example/Library$Natives$".
std::string binary_helper_name(const Plan& plan) {
  return replace_all(qualifier_of(plan.helper_class), ".", "/") + "$" +
         simple_name(plan.helper_class);
}

struct Part {
  std::vector<std::string> blocks;
  std::vector<std::string> group_rows;
  size_t natives = 0;
};

void add_group(const Plan& plan, const JavaClass& java,
               std::span<const NativeFunction* const> natives, Part& part) {
  std::string rows;
  for (const NativeFunction* native : natives) {
    if (is_called_by_symbol(*native)) {
      part.blocks.push_back("static " + function_pointer(*native, 0, "target_" + native->name) +
                            ";");
    } else if (takes_target(*native)) {
      part.blocks.push_back("static void* target_" + native->name + ";");
    }
    for (const NativeVariant& variant : variants_of(*native)) {
      part.blocks.push_back(jni_function(plan, *native, variant));
      rows += native_row(*native, variant);
    }
  }
  part.blocks.push_back(
      fmt::format("static const infobind_native natives_of_{}[] = {{\n{}    {{NULL, NULL, "
                  "NULL}},\n}};",
                  java.key, rows));
  if (java.upcall) part.blocks.push_back(upcall_text(java));
  part.group_rows.push_back(fmt::format("{{{}, natives_of_{}, {}}},", c_string(java.key), java.key,
                                        java.upcall ? "&upcall_" + java.key : "NULL"));
  part.natives += natives.size() + (java.upcall ? kThunksPerType : 0);
}

}  // namespace

size_t emit_jni_parts(const Plan& plan, Files& files) {
  std::vector<Part> parts(1);
  for (const JavaClass& java : plan.classes) {
    const std::vector<const NativeFunction*> natives = natives_of(java);
    for (size_t done = 0; done < natives.size();) {
      if (parts.back().natives >= kNativesPerFile) parts.emplace_back();
      const size_t count = std::min(natives.size() - done, kNativesPerFile - parts.back().natives);
      add_group(plan, java, std::span(natives).subspan(done, count), parts.back());
      done += count;
    }
  }
  for (size_t i = 0; i < parts.size(); ++i) {
    files[fmt::format("jni/{}_natives{}.c", plan.prefix, i + 1)] =
        render("jni_part", {{"header", glue_header_name(plan)},
                            {"env_for_throwing", env_for_throwing_name(plan)},
                            {"failure_class",
                             plan.exceptions.empty() ? "" : c_string(binary_helper_name(plan))},
                            {"functions", join(parts[i].blocks, "\n\n")},
                            {"groups", groups_name(plan, i)},
                            {"group_rows", join(parts[i].group_rows, "\n")}}) +
        "\n";
  }
  files["jni/infobind_jni.h"] = embedded_file("infobind_jni.h");
  return parts.size();
}

void emit_jni_descriptor(const Plan& plan, size_t parts, const std::string& checksum,
                         Files& files) {
  std::vector<std::string> names;
  std::string declarations;
  for (size_t i = 0; i < parts; ++i) {
    names.push_back(groups_name(plan, i));
    declarations += fmt::format("extern const infobind_group {}[];\n", names.back());
  }
  files[fmt::format("jni/{}_binding.c", plan.prefix)] =
      render("jni_binding", {{"header", glue_header_name(plan)},
                             {"declarations", declarations},
                             {"parts", join(names, ", ")},
                             {"checksum", checksum},
                             {"env_for_throwing", env_for_throwing_name(plan)},
                             {"layouts", layouts_name(plan)}}) +
      "\n";
}

}  // namespace infobind
