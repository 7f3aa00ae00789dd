#include "generator/emit/c_glue.h"

#include <fmt/core.h>

#include <array>

#include "generator/emit/c_table.h"
#include "generator/emit/c_wrapper.h"
#include "generator/emit/cpp_subclass.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr auto kSupportHeaders = std::to_array<std::pair<Support, const char*>>({
    {Support::Objects, "infobind_objects.h"},
    {Support::Arguments, "infobind_arguments.h"},
    {Support::Containers, "infobind_containers.h"},
    {Support::Upcalls, "infobind_upcalls.h"},
});

std::string exception_reporter(const Plan& plan) {
  std::vector<std::string> handlers;
  for (const ExceptionMapping& mapping : plan.exceptions) {
    handlers.push_back(
        fmt::format("}} catch ({} const& ib_exception) {{\n  infobind::classify(ib_error, {}, "
                    "ib_exception, 0);",
                    spell(*mapping.type), handlers.size() + 1));
  }
  return handlers.empty() ? "" : render("cpp_report", {{"handlers", join(handlers, "\n")}});
}

// With these the file compiles as the parser read it. A define with an open comment or a final
// backslash would swallow the lines after it, and is left to the compiler's command line.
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

// Adds the support files that the glue includes.
std::string preamble(const Plan& plan, const std::set<Support>& support, const std::string& folder,
                     Files& files) {
  std::map<std::string, std::string> values{{"defines", define_lines(plan)}};
  for (const std::string& include : plan.includes)
    values["includes"] += "#include \"" + include + "\"\n";
  std::vector<std::string> names{"infobind_abi.h", "infobind_glue.h"};
  if (!support.empty()) names.emplace_back("infobind_objects.h");
  for (const auto& [kind, name] : kSupportHeaders) {
    if (!support.contains(kind)) continue;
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
  std::set<Support> support;
  if (plan.language == Language::Cpp) {
    for (const auto& header : kSupportHeaders) support.insert(header.first);
  }
  return preamble(plan, support, "", files) + "\n#include \"infobind_glue.h\"\n" +
         undefine_lines(plan);
}

void emit_c_glue(const Plan& plan, const std::string& checksum, Files& files) {
  std::map<std::string, std::string> values{{"prefix", plan.prefix},
                                            {"header", glue_header_name(plan)},
                                            {"undefines", undefine_lines(plan)},
                                            {"report", exception_reporter(plan)},
                                            {"symbols", symbol_lines(plan)},
                                            {"table", table_text(plan, checksum)}};
  for (const std::string& name : plan.inline_instances) {
    values["wrappers"] += fmt::format("extern __typeof__({0}) {0};\n\n", name);
  }

  std::set<Support> support;
  if (!plan.exceptions.empty()) support.insert(Support::Objects);
  std::set<std::string> subclasses;
  for (const JavaClass& java : plan.classes) {
    for (const NativeFunction* native : natives_of(java)) {
      const Wrapper* wrapper = wrapper_of(*native);
      if (wrapper == nullptr) continue;
      values["prototypes"] += wrapper_prototype(plan, *native) + "\n";
      values[wrapper->uses_macro ? "macro_wrappers" : "wrappers"] +=
          wrapper_text(plan, *native) + "\n\n";
      support.insert(native->support.begin(), native->support.end());
      if (wrapper->subclass && subclasses.insert(wrapper->subclass->name).second) {
        values["subclasses"] += subclass_text(*wrapper->subclass) + "\n\n";
      }
    }
  }

  values["preamble"] = preamble(plan, support, "c/", files);
  const char* extension = plan.language == Language::Cpp ? ".cpp" : ".c";
  files["c/" + glue_header_name(plan)] = render("c_header", values) + "\n";
  files["c/" + plan.prefix + "_glue" + extension] = render("c_source", values) + "\n";
  files["c/infobind_table.h"] = embedded_file("infobind_table.h");
  // Every support header calls into this file.
  if (!support.empty()) files["c/infobind_catch.cpp"] = embedded_file("infobind_catch.cpp");
}

}  // namespace infobind
