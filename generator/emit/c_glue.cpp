#include "generator/emit/c_glue.h"

#include <fmt/core.h>

#include <array>

#include "generator/emit/c_table.h"
#include "generator/emit/c_wrapper.h"
#include "generator/emit/cpp_subclass.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/shards.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// Each file parses the headers again, and takes memory in proportion to its size. Rules mostly
// change other things than the members of template instances, so those have the larger files.
constexpr size_t kWrappersPerFile = 1000;
constexpr size_t kInstanceWrappersPerFile = 2500;
constexpr size_t kMostWrappersUnsplit = 2000;
// While that makes only a few files, they are smaller, and a rule costs less.
constexpr size_t kMostWrappersInSmallFiles = 4000;

constexpr auto kSupportHeaders = std::to_array<std::pair<Support, const char*>>({
    {Support::Objects, "infobind_objects.h"},
    {Support::Arguments, "infobind_arguments.h"},
    {Support::Containers, "infobind_containers.h"},
    {Support::Upcalls, "infobind_upcalls.h"},
});

using Values = std::map<std::string, std::string>;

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
  Values values{{"defines", define_lines(plan)}};
  for (const std::string& include : plan.preincludes)
    values["preincludes"] += include_line(include);
  values["preincluded"] = kPreincluded;
  for (const std::string& include : plan.includes) values["includes"] += include_line(include);
  for (const std::string& type : plan.own_standard_types) {
    values["renames"] += fmt::format("#define {0} infobind_standard_{0}\n", type);
    values["restores"] += fmt::format("#undef {}\n", type);
  }
  std::vector<std::string> names{"infobind_abi.h", "infobind_glue.h"};
  if (!support.empty()) names.emplace_back("infobind_objects.h");
  for (const auto& [kind, name] : kSupportHeaders) {
    if (!support.contains(kind)) continue;
    values["support"] += include_line(name);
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

std::string class_name_list(const Plan& plan) {
  std::string text = "const char infobind_class_names[] =\n";
  for (const std::string& name : plan.class_names) text += "    " + c_string(name) + " \"\\0\"\n";
  return text + "    \"\";";
}

struct Wrapped {
  const NativeFunction* native;
  bool is_of_instance;
  // Those of one group share a file.
  std::string group;
};

bool is_template_instance(const JavaClass& java, const Plan& plan) {
  if (const Layout* layout = layout_of(java);
      layout != nullptr && contains(spell(*layout->type), '<'))
    return true;
  const auto outer = std::ranges::find(plan.classes, java.outer, &JavaClass::qualified_name);
  return outer != plan.classes.end() && is_template_instance(*outer, plan);
}

// The functions of one class mostly need the same templates. In a large class, those that are
// declared side by side stay together, whatever a rule names them.
std::vector<Wrapped> wrapped_functions(const Plan& plan) {
  constexpr size_t kNeighbours = 64;
  std::vector<Wrapped> wrapped;
  for (const JavaClass& java : plan.classes) {
    const std::vector<const NativeFunction*> natives = natives_of(java);
    std::map<const NativeFunction*, std::string> groups;
    for (const Member& member : java.members) {
      if (natives.size() <= kWrappersPerFile / 2) break;
      for (const NativeFunction* native : natives_of(member))
        groups[native] = std::to_string(head_of(member).order / kNeighbours);
    }
    const bool is_instance = is_template_instance(java, plan);
    for (const NativeFunction* native : natives) {
      if (wrapper_of(*native) != nullptr)
        wrapped.push_back({native, is_instance, java.key + groups[native]});
    }
  }
  return wrapped;
}

// Which file of split glue a wrapper goes to.
class GlueSplit {
 public:
  explicit GlueSplit(const std::vector<Wrapped>& wrapped)
      : instances_(count(wrapped, true), kInstanceWrappersPerFile),
        others_(for_others(count(wrapped, false))) {}

  std::string ending_for(const Wrapped& wrapped) const {
    return wrapped.is_of_instance
               ? fmt::format("_calls{}{}", instances_.place_of(wrapped.group) + 1, kInstancesEnding)
               : fmt::format("_calls{}.cpp", others_.place_of(wrapped.group) + 1);
  }

 private:
  static size_t count(const std::vector<Wrapped>& wrapped, bool of_instances) {
    return static_cast<size_t>(std::ranges::count(wrapped, of_instances, &Wrapped::is_of_instance));
  }

  static Shards for_others(size_t wrappers) {
    return {wrappers, kWrappersPerFile / (wrappers <= kMostWrappersInSmallFiles ? 2 : 1)};
  }

  Shards instances_;
  Shards others_;
};

std::string hidden(const std::string& prototypes) {
  return render("c_prototypes", {{"prototypes", prototypes}});
}

// Takes from the main file what most rules change, so that it stays in the cache.
//
// Where all files are compiled as one, they come in the reverse order of their names. These must
// follow the main file, since a shard undefines macros and the table includes standard headers.
void add_split_files(const Plan& plan, std::map<std::string, Values> shards, Values& main,
                     Files& files) {
  const std::string start = plan.prefix + "_start.h";
  files["c/" + start] = render("c_start_header", main) + "\n";
  main["start"] = include_line(start);
  for (auto& [ending, shard] : shards) {
    shard.insert({{"start", main["start"]}, {"undefines", main["undefines"]}});
    shard["prototypes"] = hidden(shard["prototypes"]);
    files["c/" + plan.prefix + ending] = render("c_shard", shard) + "\n";
  }
  files["c/" + plan.prefix + "_all_calls.cpp"] = render("c_table_source", main) + "\n";
  main["table"] = "";
  main["declarations"] = include_line("infobind_table.h") + "\n" + hidden(main["prototypes"]);
}

}  // namespace

std::string trial_preamble(const Plan& plan, Files& files) {
  std::set<Support> support;
  if (plan.language == Language::Cpp) {
    for (const auto& header : kSupportHeaders) support.insert(header.first);
  }
  return preamble(plan, support, "", files) + "\n" + include_line("infobind_glue.h") +
         undefine_lines(plan);
}

void emit_c_glue(const Plan& plan, const std::string& checksum, Files& files) {
  Values values{{"prefix", plan.prefix},
                {"header", glue_header_name(plan)},
                {"undefines", undefine_lines(plan)},
                {"report", exception_reporter(plan)},
                {"symbols", symbol_lines(plan)},
                {"layouts", layouts_text(plan)},
                {"table", table_text(plan, checksum)}};
  for (const std::string& name : plan.inline_instances) {
    values["wrappers"] += fmt::format("extern __typeof__({0}) {0};\n\n", name);
  }

  std::set<Support> support;
  if (!plan.exceptions.empty()) support.insert(Support::Objects);
  std::set<std::string> subclasses;
  std::string all_prototypes;
  const std::vector<Wrapped> wrapped = wrapped_functions(plan);
  const bool is_split = plan.may_be_split && wrapped.size() > kMostWrappersUnsplit;
  const GlueSplit split(wrapped);
  std::map<std::string, Values> shards;
  for (const Wrapped& function : wrapped) {
    const NativeFunction* native = function.native;
    const Wrapper& wrapper = *wrapper_of(*native);
    const bool is_in_shard = is_split && !wrapper.uses_macro && !wrapper.subclass;
    Values& file = is_in_shard ? shards[split.ending_for(function)] : values;
    const std::string prototype = wrapper_prototype(plan, *native) + "\n";
    all_prototypes += prototype;
    file["prototypes"] += prototype;
    file[wrapper.uses_macro ? "macro_wrappers" : "wrappers"] +=
        wrapper_text(plan, *native) + "\n\n";
    support.insert(native->support.begin(), native->support.end());
    if (wrapper.subclass && subclasses.insert(wrapper.subclass->name).second)
      values["subclasses"] += subclass_text(*wrapper.subclass) + "\n\n";
  }

  if (!support.empty()) values["class_names"] = class_name_list(plan);
  values["preamble"] = preamble(plan, support, "c/", files);
  values["start"] = render("c_start", values);
  values["declarations"] = include_line(glue_header_name(plan));
  if (!shards.empty()) add_split_files(plan, std::move(shards), values, files);
  const char* extension = plan.language == Language::Cpp ? ".cpp" : ".c";
  files["c/" + glue_header_name(plan)] =
      render("c_header", {{"prefix", plan.prefix}, {"prototypes", hidden(all_prototypes)}}) + "\n";
  files["c/" + plan.prefix + "_glue" + extension] = render("c_source", values) + "\n";
  files["c/infobind_table.h"] = embedded_file("infobind_table.h");
  // Every support header calls into this file.
  if (!support.empty()) files["c/infobind_catch.cpp"] = embedded_file("infobind_catch.cpp");
  if (support.contains(Support::Printing))
    files["c/infobind_print.cpp"] = embedded_file("infobind_print.cpp");
}

}  // namespace infobind
