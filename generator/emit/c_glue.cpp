#include "generator/emit/c_glue.h"

#include <fmt/core.h>

#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Action = NativeFunction::Action;
using Passing = NativeValue::Passing;

std::string prototype(const Plan& plan, const NativeFunction& native, const std::string& before,
                      const std::string& after) {
  std::vector<std::string> parameters;
  if (!native.target_type.empty()) parameters.emplace_back("void* ib_target");
  if (returns_by_address(native)) parameters.emplace_back("void* ib_result");
  for (const NativeParameter& parameter : native.parameters) {
    parameters.push_back(c_type_of(parameter.value.carrier) + " " + glue_name(parameter.name));
  }
  if (native.catches) parameters.emplace_back("infobind_error* ib_error");
  if (parameters.empty()) parameters.emplace_back("void");
  return wrapped_call(
      before + c_type_of(returned_carrier(native)) + " " + wrapper_name(plan, native), parameters,
      after, 0);
}

// The parameter as the library's own type.
std::string argument(const NativeParameter& parameter, bool needs_cast) {
  const std::string name = glue_name(parameter.name);
  const NativeValue& value = parameter.value;
  if (value.passing != Passing::Direct && value.passing != Passing::Converted) {
    return fmt::format("*({}*){}", value.cpp_type, name);
  }
  return needs_cast ? fmt::format("({}){}", value.cpp_type, name) : name;
}

// `before` and `after` surround the expression that does the work.
std::string action_text(const NativeFunction& native, bool is_cpp, const std::string& before,
                        const std::string& after) {
  const std::string& subject = native.subject;
  switch (native.action) {
    case Action::Evaluate:
      return before + "(" + subject + ")" + after;
    case Action::Locate:
      return before + "&" + subject + after;
    case Action::Assign: {
      const NativeValue& value = native.parameters.back().value;
      const std::string type =
          value.cpp_type.empty() ? "decltype(" + subject + ")" : value.cpp_type;
      return fmt::format("{} = {}{};", subject, is_cpp ? "(" + type + ")" : "",
                         glue_name(native.parameters.back().name));
    }
    default:
      break;
  }
  std::vector<std::string> arguments;
  for (const NativeParameter& parameter : native.parameters) {
    // A macro does not convert its arguments as a C function does.
    arguments.push_back(argument(parameter, is_cpp || native.uses_macro));
    if (native.uses_macro) arguments.back() = "(" + arguments.back() + ")";
  }
  if (native.is_variadic) arguments.emplace_back("(void*)0");
  std::string callee =
      native.target_type.empty() ? subject : "((" + native.target_type + ")ib_target)";
  if (native.action == Action::CallPointer) {
    callee = "(" + argument(native.parameters.front(), true) + ")";
    arguments.erase(arguments.begin());
  }
  return wrapped_call(before + callee, arguments, after, 4);
}

std::string wrapper(const Plan& plan, const NativeFunction& native) {
  const bool is_cpp = plan.language == Language::Cpp;
  const Carrier carrier = returned_carrier(native);
  std::string body;
  if (returns_by_address(native)) {
    body =
        action_text(native, is_cpp, is_cpp ? "auto ib_value = " : "__auto_type ib_value = ", ";") +
        "\n__builtin_memcpy(ib_result, &ib_value, sizeof ib_value);";
  } else if (carrier == Carrier::Void) {
    body = action_text(native, is_cpp, "", ";");
  } else {
    const char* take_address = native.result.passing == Passing::Referent ? "&" : "";
    const bool groups = native.uses_macro && native.action == Action::Call;
    body = action_text(
        native, is_cpp,
        fmt::format("return ({}){}{}", c_type_of(carrier), take_address, groups ? "(" : ""),
        groups ? ");" : ";");
  }
  if (native.catches) {
    body =
        fmt::format("try {{\n{}\n}} catch (...) {{\n  infobind_report_exception(ib_error);\n{}}}",
                    indented(body, 2), carrier == Carrier::Void ? "" : "  return 0;\n");
  }
  return prototype(plan, native, "", " {") + "\n" + indented(body, 2) + "\n}";
}

std::string member_table(const JavaClass& java) {
  std::string rows = fmt::format("    INFOBIND_WHOLE({}),\n", java.cpp_type);
  for (const LayoutEntry& entry : java.layout) {
    rows +=
        fmt::format("    {}({}, {}),\n", entry.has_size ? "INFOBIND_MEMBER" : "INFOBIND_FLEXIBLE",
                    java.cpp_type, entry.designator);
  }
  return fmt::format(
      "static const infobind_member ib_members_of_{}[] = {{\n{}    {{NULL, 0, 0}},\n}};", java.key,
      rows);
}

// With these the file compiles as the parser read it. One that could swallow the lines after it is
// left to the compiler's command line.
std::string define_lines(const Plan& plan) {
  std::string lines;
  for (const std::string& define : plan.defines) {
    if (define.find("/*") != std::string::npos || trim(define).ends_with('\\')) continue;
    const size_t equals = std::min(define.find('='), define.size());
    lines += fmt::format("#ifndef {}\n#define {} {}\n#endif\n",
                         define.substr(0, define.find_first_of("(=")), define.substr(0, equals),
                         equals < define.size() ? define.substr(equals + 1) : "1");
  }
  return lines;
}

std::string symbol_lines(const Plan& plan) {
  std::string lines;
  for (const auto& [mangled, plain] : plan.c_symbols) {
    lines += fmt::format("INFOBIND_C_SYMBOL({}, {});\n", c_string(mangled), c_string(plain));
  }
  for (const std::string& symbol : plan.optional_symbols) {
    lines += fmt::format("INFOBIND_OPTIONAL({});\n", c_string(symbol));
  }
  return lines;
}

}  // namespace

void emit_c_glue(const Plan& plan, Files& files) {
  std::map<std::string, std::string> values{{"prefix", plan.prefix},
                                            {"header", glue_header_name(plan)},
                                            {"layouts", layouts_name(plan)},
                                            {"defines", define_lines(plan)},
                                            {"symbols", symbol_lines(plan)}};
  for (const std::string& include : plan.includes)
    values["includes"] += "#include \"" + include + "\"\n";
  for (const std::string& macro : plan.hidden_macros)
    values["undefines"] += "#undef " + macro + "\n";
  for (const std::string& name : plan.inline_instances) {
    values["wrappers"] += fmt::format("extern __typeof__({0}) {0};\n\n", name);
  }
  bool catches = false;
  std::vector<std::string> layout_rows;
  for (const JavaClass& java : plan.classes) {
    for (const NativeFunction* native : natives_of(java)) {
      if (!native->is_wrapped) continue;
      values["prototypes"] += prototype(plan, *native, "INFOBIND_C_LINKAGE ", ";\n");
      values[native->uses_macro ? "macro_wrappers" : "wrappers"] += wrapper(plan, *native) + "\n\n";
      catches |= native->catches;
    }
    if (java.kind != JavaClass::Kind::Struct) continue;
    values["members"] += member_table(java) + "\n\n";
    layout_rows.push_back(fmt::format("{{{}, ib_members_of_{}}},", c_string(java.key), java.key));
  }
  values["layout_rows"] = join(layout_rows, "\n");

  const char* extension = plan.language == Language::Cpp ? ".cpp" : ".c";
  files["c/" + glue_header_name(plan)] = render("c_header", values) + "\n";
  files["c/" + plan.prefix + "_glue" + extension] = render("c_source", values) + "\n";
  files["c/infobind_glue.h"] = embedded_file("infobind_glue.h");
  if (catches) files["c/infobind_catch.cpp"] = embedded_file("infobind_catch.cpp");
}

}  // namespace infobind
