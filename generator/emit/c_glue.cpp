#include "generator/emit/c_glue.h"

#include <fmt/core.h>

#include <array>

#include "generator/emit/c_values.h"
#include "generator/emit/cpp_subclass.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Action = NativeFunction::Action;

constexpr std::array kCppSupport{"infobind_arguments.h", "infobind_containers.h",
                                 "infobind_upcalls.h"};

std::vector<std::string> parameters_of(const NativeFunction& native) {
  std::vector<std::string> parameters;
  if (takes_target(native)) parameters.emplace_back("void* ib_target");
  if (returns_by_address(native)) parameters.emplace_back("void* ib_result");
  for (const NativeParameter& parameter : native.parameters) {
    parameters.push_back(c_type_of(parameter.value.carrier) + " " + glue_name(parameter.name));
  }
  if (native.catches) parameters.emplace_back("infobind_error* ib_error");
  if (parameters.empty()) parameters.emplace_back("void");
  return parameters;
}

std::string prototype(const Plan& plan, const NativeFunction& native, const std::string& before,
                      const std::string& after) {
  return wrapped_call(
      before + c_type_of(returned_carrier(native)) + " " + wrapper_name(plan, native),
      parameters_of(native), after, 0);
}

std::string argument(const NativeParameter& parameter, bool needs_cast) {
  return from_carrier(parameter.value, glue_name(parameter.name), needs_cast);
}

std::string expanded(const NativeFunction& native) {
  const std::vector<std::string> pieces = split(native.subject, '@');
  std::string text = pieces.front();
  for (size_t i = 1; i < pieces.size(); ++i) {
    const size_t digits = std::min(pieces[i].find_first_not_of("0123456789"), pieces[i].size());
    const size_t index =
        digits == 0 || digits > 3 ? native.parameters.size() : std::stoul(pieces[i]);
    // A rule's text may hold a stray "@", which the compiler then refuses.
    text += index < native.parameters.size()
                ? "(" + argument(native.parameters[index], true) + ")" + pieces[i].substr(digits)
                : "@" + pieces[i];
  }
  return text;
}

// `before` and `after` surround the expression that does the work.
std::string action_text(const NativeFunction& native, bool is_cpp, const std::string& before,
                        const std::string& after) {
  const std::string& subject = native.subject;
  switch (native.action) {
    case Action::Evaluate:
      return before + "(" + subject + ")" + after;
    case Action::Expand:
      return before + "(" + expanded(native) + ")" + after;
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

std::string symbol_call(const NativeFunction& native) {
  std::vector<std::string> types;
  std::vector<std::string> arguments;
  for (const NativeParameter& parameter : native.parameters) {
    types.push_back(c_type_of(parameter.value.carrier));
    arguments.push_back(glue_name(parameter.name));
  }
  const std::string cast = fmt::format("return (({} (*)", c_type_of(native.result.carrier));
  return wrapped_call(wrapped_call(cast, types, ")ib_target)", 4), arguments, ";", 4);
}

std::string statements(const NativeFunction& native, Language language) {
  if (native.action == Action::CallSymbol) return symbol_call(native);
  const bool is_cpp = language == Language::Cpp;
  if (returns_by_address(native)) {
    return action_text(native, is_cpp,
                       is_cpp ? "auto ib_value = " : "__auto_type ib_value = ", ";") +
           fmt::format("\n__builtin_memcpy(ib_result, {}, sizeof ib_value);",
                       is_cpp ? "__builtin_addressof(ib_value)" : "&ib_value");
  }
  if (native.result.carrier == Carrier::Void) return action_text(native, is_cpp, "", ";");
  const bool groups = native.uses_macro && native.action == Action::Call;
  const std::vector<std::string> sides =
      split(to_carrier(native.result, groups ? "(\n)" : "\n", language), '\n');
  return action_text(native, is_cpp, "return " + sides[0], sides[1] + ";");
}

std::string wrapper(const Plan& plan, const NativeFunction& native) {
  std::string body = statements(native, plan.language);
  if (native.catches) {
    body = fmt::format("try {{\n{}\n}} catch (...) {{\n  {}_report_exception(ib_error);\n{}}}",
                       indented(body, 2), plan.exceptions.empty() ? "infobind" : "ib",
                       returned_carrier(native) == Carrier::Void ? "" : "  return 0;\n");
  }
  return prototype(plan, native, "", " {") + "\n" + indented(body, 2) + "\n}";
}

std::string exception_reporter(const Plan& plan) {
  std::vector<std::string> handlers;
  for (const ExceptionMapping& mapping : plan.exceptions) {
    handlers.push_back(
        fmt::format("}} catch ({} const& ib_exception) {{\n  infobind::classify(ib_error, {}, "
                    "ib_exception, 0);",
                    mapping.cpp_type, handlers.size() + 1));
  }
  return handlers.empty() ? "" : render("cpp_report", {{"handlers", join(handlers, "\n")}});
}

std::string member_table(const JavaClass& java) {
  // A macro would split a template's arguments at their commas.
  const bool needs_alias = contains(java.cpp_type, ',');
  const std::string type = needs_alias ? "ib_type_of_" + java.key : java.cpp_type;
  std::string rows = fmt::format("    INFOBIND_WHOLE({}),\n", type);
  for (const LayoutEntry& entry : java.layout) {
    rows +=
        fmt::format("    {}({}, {}),\n", entry.has_size ? "INFOBIND_MEMBER" : "INFOBIND_FLEXIBLE",
                    type, entry.designator);
  }
  return fmt::format(
      "{}static const infobind_member ib_members_of_{}[] = {{\n{}    {{NULL, 0, 0}},\n}};",
      needs_alias ? "typedef " + java.cpp_type + " " + type + ";\n" : "", java.key, rows);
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

// Adds the support files that it includes.
std::string preamble(const Plan& plan, bool uses_cpp_support, const std::string& folder,
                     Files& files) {
  std::map<std::string, std::string> values{{"defines", define_lines(plan)}};
  for (const std::string& include : plan.includes)
    values["includes"] += "#include \"" + include + "\"\n";
  std::vector<std::string> names{"infobind_abi.h", "infobind_glue.h", "infobind_objects.h"};
  if (plan.language == Language::C) names.pop_back();
  for (const char* name : kCppSupport) {
    if (!uses_cpp_support) break;
    values["support"] += fmt::format("#include \"{}\"\n", name);
    names.emplace_back(name);
  }
  for (const std::string& name : names) files[folder + name] = embedded_file(name);
  return render("c_preamble", values);
}

std::string undefine_lines(const Plan& plan) {
  std::string lines;
  for (const std::string& macro : plan.hidden_macros) lines += "#undef " + macro + "\n";
  return lines;
}

}  // namespace

std::string trial_preamble(const Plan& plan, Files& files) {
  return preamble(plan, plan.language == Language::Cpp, "", files) +
         "\n#include \"infobind_glue.h\"\n" + undefine_lines(plan);
}

Question trial_question(const NativeFunction& native, Language language) {
  return {native.subclass ? subclass_text(*native.subclass) : "",
          c_type_of(returned_carrier(native)),
          "(" + join(parameters_of(native), ", ") + ") {\n" + statements(native, language) + "\n}"};
}

void emit_c_glue(const Plan& plan, Files& files) {
  std::map<std::string, std::string> values{{"prefix", plan.prefix},
                                            {"header", glue_header_name(plan)},
                                            {"layouts", layouts_name(plan)},
                                            {"undefines", undefine_lines(plan)},
                                            {"report", exception_reporter(plan)},
                                            {"symbols", symbol_lines(plan)}};
  for (const std::string& name : plan.inline_instances) {
    values["wrappers"] += fmt::format("extern __typeof__({0}) {0};\n\n", name);
  }
  bool catches = false;
  std::set<std::string> subclasses;
  std::vector<std::string> layout_rows;
  for (const JavaClass& java : plan.classes) {
    for (const NativeFunction* native : natives_of(java)) {
      if (!native->is_wrapped) continue;
      values["prototypes"] += prototype(plan, *native, "INFOBIND_C_LINKAGE ", ";\n");
      values[native->uses_macro ? "macro_wrappers" : "wrappers"] += wrapper(plan, *native) + "\n\n";
      catches |= native->catches;
      if (native->subclass && subclasses.insert(native->subclass->name).second) {
        values["subclasses"] += subclass_text(*native->subclass) + "\n\n";
      }
    }
    if (java.kind != JavaClass::Kind::Struct) continue;
    values["members"] += member_table(java) + "\n\n";
    layout_rows.push_back(fmt::format("{{{}, ib_members_of_{}}},", c_string(java.key), java.key));
  }
  values["layout_rows"] = join(layout_rows, "\n");

  const bool uses_cpp_support = std::ranges::any_of(
      values, [](const auto& part) { return part.second.find("infobind::") != std::string::npos; });
  values["preamble"] = preamble(plan, uses_cpp_support, "c/", files);

  const char* extension = plan.language == Language::Cpp ? ".cpp" : ".c";
  files["c/" + glue_header_name(plan)] = render("c_header", values) + "\n";
  files["c/" + plan.prefix + "_glue" + extension] = render("c_source", values) + "\n";
  if (catches || uses_cpp_support)
    files["c/infobind_catch.cpp"] = embedded_file("infobind_catch.cpp");
}

}  // namespace infobind
