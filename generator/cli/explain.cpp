#include "generator/cli/explain.h"

#include <fmt/core.h>

#include "generator/cli/declarations.h"
#include "generator/driver/family.h"
#include "generator/dump/step_words.h"
#include "generator/emit/java_outline.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "generator/report/report_json.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Lines = std::vector<std::string>;

// The rules that binding used.
struct RuleUses {
  // For each, as a line to print: the keys that were looked up to reach it.
  std::map<std::string, std::set<std::string>> keys_by_line;
  // The types for which one chose the Java type, so that what they stand for does not matter.
  std::set<std::string> settled_types;
};

void add_type_names(const Type& type, const RuleUses& uses, std::set<std::string>& names) {
  if (!type.name.empty()) names.insert(type.name);
  if (uses.settled_types.contains(type.name)) return;
  if (type.inner) add_type_names(*type.inner, uses, names);
  for (const Parameter& parameter : type.parameters) add_type_names(*parameter.type, uses, names);
}

bool has_name(const std::string& qualified_name, const std::string& name) {
  const std::string key = normalize_key(qualified_name);
  return key == name || key.ends_with("::" + name) || key.starts_with(name + "<");
}

// What the overloads of one routine do, each step once.
Lines lifetime_lines(const Routine& routine, const JavaClass& java) {
  Lines lines;
  for (const Overload& overload : routine.overloads) {
    for (const ownership::Step& step : overload.ownership) {
      const std::string line = "  " + words_for(step, routine.parameter_names);
      if (outlasts_call(step) && !contains(lines, line)) lines.push_back(line);
    }
  }
  if (lines.empty()) return lines;
  const std::string name =
      is_constructor(routine) ? simple_name(java.qualified_name) : routine.name;
  lines.insert(lines.begin(), name + "(" + join(routine.parameter_names, ", ") + ")");
  return lines;
}

class Explanation {
 public:
  Explanation(const Details& details, const std::string& name) : details_(details) {
    const std::string key = normalize_key(name);
    const std::vector<Declared> all = declarations_in(details.model);
    const auto select = [&](const auto& fits) {
      std::ranges::copy_if(all, std::back_inserter(found_),
                           [&](const Declared& one) { return fits(*one.declaration); });
    };
    select([&](const Declaration& one) { return has_name(one.qualified_name, key); });
    const std::set<size_t> orders = found_.empty() ? orders_of_java(name) : std::set<size_t>();
    select([&](const Declaration& one) { return orders.contains(one.order); });
    for (const Declared& one : std::vector(found_)) add_definition_of(one);
    if (!found_.empty()) return;
    Lines known;
    for (const Declared& one : all) known.push_back(one.declaration->name);
    throw Failure(
        fmt::format("nothing in the headers is named '{}'{}", name, suggestion(name, known)));
  }

  std::string text(const RuleUses& uses) const {
    const auto section = [](const char* title, const Lines& lines) {
      return fmt::format("{}\n{}", title, indented(lines.empty() ? "none" : join(lines, "\n"), 2));
    };
    Lines sections{section("Declaration", declarations()), section("Rules", rules(uses)),
                   section("Java", java())};
    if (const Lines kept = lifetimes(); !kept.empty())
      sections.push_back(section("Lifetimes", kept));
    return join(sections, "\n\n");
  }

 private:
  // A typedef stands for its struct, and an enum for its enumerators.
  void add_definition_of(const Declared& one) {
    const Model& model = details_.model;
    if (one.type != nullptr && one.type->name == one.declaration->qualified_name &&
        core_of(*one.type).kind == Type::Kind::Record) {
      found_.push_back({&model.records.at(core_of(*one.type).record), nullptr});
    }
    for (const Enum& enumeration : model.enums) {
      if (&enumeration != one.declaration) continue;
      for (const Enumerator& value : enumeration.enumerators) found_.push_back({&value, nullptr});
    }
  }

  std::set<size_t> orders_of_java(const std::string& name) const {
    std::set<size_t> orders;
    for (const JavaClass& java : details_.binding.plan.classes) {
      if (simple_name(java.qualified_name) == name && !java.is<GlobalClass>()) {
        return {java.order};
      }
      for (const Member& member : java.members) {
        if (head_of(member).name == name) orders.insert(head_of(member).order);
      }
    }
    return orders;
  }

  Lines declarations() const {
    Lines lines;
    for (const auto& [declaration, type] : found_) {
      const std::string heading =
          to_string(declaration->location) + ": " + declaration->qualified_name;
      if (contains(lines, heading)) continue;
      lines.push_back(heading);
      lines.push_back(indented(source_of(declaration->location), 2));
      for (const Report::Entry& entry : details_.binding.report.skipped_entries()) {
        if (!is_about(entry, *declaration)) continue;
        const bool is_other = entry.name != declaration->qualified_name;
        lines.push_back("  Skipped" + (is_other ? " " + entry.name : "") + ": " + entry.reason);
        if (entry.remedy) lines.push_back("  To bind it: " + remedy_json(*entry.remedy));
      }
    }
    return lines;
  }

  // Those on the declaration, its class, its types, the macros around it and its header.
  Lines rules(const RuleUses& uses) const {
    std::set<std::string> keys;
    for (const auto& [declaration, type] : found_) {
      const std::string& name = declaration->qualified_name;
      keys.insert({name, name.substr(0, name.rfind("::")), declaration->generating_macro});
      keys.insert(declaration->attribute_macros.begin(), declaration->attribute_macros.end());
      const Lines& headers = details_.model.headers.at(declaration->header).names;
      keys.insert(headers.begin(), headers.end());
      if (type != nullptr) add_type_names(*type, uses, keys);
    }
    keys.erase("");
    Lines lines;
    for (const auto& use : uses.keys_by_line) {
      if (std::ranges::any_of(keys, [&](const auto& key) { return use.second.contains(key); })) {
        lines.push_back(use.first);
      }
    }
    std::ranges::stable_partition(lines, [](const auto& line) { return !line.starts_with('<'); });
    return lines;
  }

  std::set<size_t> found_orders() const {
    std::set<size_t> orders;
    for (const Declared& one : found_) orders.insert(one.declaration->order);
    return orders;
  }

  Lines lifetimes() const {
    const std::set<size_t> orders = found_orders();
    Lines lines;
    for (const JavaClass& java : details_.binding.plan.classes) {
      const bool is_whole = !java.is<GlobalClass, GlobalPart>() && orders.contains(java.order);
      for (const Member& member : java.members) {
        const auto* routine = std::get_if<Routine>(&member);
        if (routine != nullptr && (is_whole || orders.contains(routine->order)))
          append(lines, lifetime_lines(*routine, java));
      }
    }
    return lines;
  }

  Lines java() const {
    const std::set<size_t> orders = found_orders();
    const Plan& plan = details_.binding.plan;
    Lines lines;
    for (const JavaClass& java : plan.classes) {
      const bool is_whole = !java.is<GlobalClass, GlobalPart>() && orders.contains(java.order);
      append(lines, outline_of(plan, java, is_whole ? std::nullopt : std::optional(orders)));
    }
    return lines;
  }

  const Details& details_;
  std::vector<Declared> found_;
};

}  // namespace

std::optional<std::string> run_explain(const Options& options, Diagnostics& diagnostics) {
  Inputs inputs = options.inputs;
  inputs.files.pop_back();
  RuleUses uses;
  AnalysisContext context;
  context.missing_library = Severity::Warning;
  context.observer = [&](const Lines& keys, const Setting& name, const Info& rule) {
    uses.keys_by_line[to_string(name.location) + ": " + rule_json(name.value, rule)].insert(
        keys.begin(), keys.end());
    if (rule.pointer_types || rule.value_types) uses.settled_types.insert(keys.begin(), keys.end());
  };
  // Warnings about other declarations are for `check` to show.
  Diagnostics problems;
  const std::deque<Analysis> family = inspect_family(inputs, std::move(context), problems);
  if (problems.has_errors() || family.empty()) {
    diagnostics = problems;
    return {};
  }
  return Explanation(*family.back().details, options.inputs.files.back()).text(uses);
}

}  // namespace infobind
