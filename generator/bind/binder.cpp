#include "generator/bind/binder.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <limits>

#include "generator/bind/class_splitter.h"
#include "generator/bind/classes/enum_classes.h"
#include "generator/bind/classes/record_class_maker.h"
#include "generator/bind/classes/written_classes.h"
#include "generator/bind/containers/container_binder.h"
#include "generator/bind/conversions/conversion_sources.h"
#include "generator/bind/conversions/converting_overloads.h"
#include "generator/bind/conversions/smart_pointer_classes.h"
#include "generator/bind/members/class_binder.h"
#include "generator/bind/members/constant_binder.h"
#include "generator/bind/members/exception_binder.h"
#include "generator/bind/members/member_binder.h"
#include "generator/bind/members/object_methods.h"
#include "generator/bind/routines/stored_callbacks.h"
#include "generator/bind/written/written_allocators.h"
#include "generator/model/standard_library.h"
#include "generator/plan/java_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// With both "target" and "global", the target is a package.
std::string class_scope_of(const Preset& preset) {
  const std::string global = global_class_of(preset);
  return preset.target->value == global || !preset.global ? global : preset.target->value;
}

Unbindable why_unsupported(const Unsupported& declaration, bool has_rule) {
  if (declaration.kind == Unsupported::Kind::Template) {
    return {SkipCode::Template,
            "a template is bound by its instances; name one in a rule",
            {.arity = declaration.template_parameters}};
  }
  Unbindable why =
      declaration.kind == Unsupported::Kind::DeletedFunction
          ? Unbindable(SkipCode::Deleted)
          : Unbindable(SkipCode::NoInstance, "it cannot be instantiated: " + declaration.error);
  if (has_rule) why.cause = Cause::Mistake;
  return why;
}

// Joins the binders of each kind of declaration.
class Binder {
 public:
  Binder(const BindContext& context, Linkage& linkage, Plan& plan)
      : context_(context),
        global_(context.classes.global()),
        helpers_(context.classes.add_natives_class(
                     std::ranges::any_of(context.rules.written().files, &WrittenFile::is_bound)),
                 linkage),
        crossings_(context, linkage, helpers_),
        routines_(context, linkage),
        written_({context, crossings_, helpers_, routines_}, plan),
        functions_(context, crossings_, linkage, helpers_, routines_),
        overloads_(context, functions_, written_),
        members_(context, crossings_, linkage, routines_, written_),
        constants_(context, crossings_, linkage, functions_, written_),
        containers_({context, crossings_, helpers_, routines_}),
        cpp_classes_(context, crossings_, helpers_, routines_, functions_, overloads_) {}

  void bind_all() {
    each_at_home(context_.model.typedefs,
                 [&](const Typedef& alias, JavaClass& home) { bind_typedef(alias, home); });
    const std::vector<Candidate> functions = sort_out_friends();
    for (const Variable& variable : context_.model.variables) {
      if (variable.parent) statics_.emplace(context_.records.home_of(variable), &variable);
    }
    for (size_t i = 0; i < context_.model.records.size(); ++i) containers_.bind(i);
    for (size_t i = 0; i < context_.model.records.size(); ++i) bind_record(i);
    overloads_.bind(functions);
    each_at_home(context_.model.enums, [&](const Enum& enumeration, JavaClass& home) {
      constants_.bind_enum(enumeration, home);
    });
    each_at_home(context_.model.variables, [&](const Variable& variable, JavaClass& home) {
      if (&home == &global_) bind_variable(variable, home);
    });
    each_at_home(context_.model.macros,
                 [&](const Macro& macro, JavaClass&) { constants_.bind_macro(macro); });
    bind_unsupported();
  }

  // These come last, and so take no signature that anything else wants.
  void bind_conveniences(Plan& plan) {
    bind_printing(context_, routines_);
    bind_equality(context_, routines_);
    extend_held_classes(context_, helpers_, functions_);
    add_converting_constructors(context_, functions_);
    add_implicit_sources(plan, context_.classes);
    add_converting_overloads(plan, context_.classes);
    guard_critical_calls(plan, context_.classes);
  }

  void complete_aliases() {
    for (JavaClass* alias : context_.classes.aliases()) cpp_classes_.forward_constructors(*alias);
  }

  // The javaText of rules without names. Those of a parent preset went into the parent's class.
  void bind_global_texts(const Preset& preset) {
    for (const Info& rule : preset.rules) {
      if (rule.java_text && rule.cpp_names.empty() && !rule.match) {
        Declaration nothing;
        nothing.order = std::numeric_limits<size_t>::max();
        written_.bind(rule, global_, nothing);
      }
    }
  }

  void bind_files() { written_.bind_files(); }

 private:
  template <typename Declarations, typename Bind>
  void each_at_home(const Declarations& declarations, const Bind& bind) {
    for (const auto& declaration : declarations) {
      if (JavaClass* home = context_.records.home_of(declaration)) bind(declaration, *home);
    }
  }

  // A function pointer typedef gets its class even if nothing uses it.
  void bind_typedef(const Typedef& alias, JavaClass& home) {
    const Info& rule = context_.rules.of(alias);
    const Type& named = core_of(*alias.type);
    const bool names_record =
        named.kind == Type::Kind::Record &&
        contains(context_.records.at(named.record).names, alias.qualified_name);
    if (rule.java_text && !names_record && !is_set(rule.skip)) written_.bind(rule, home, alias);
    if (pointed_function(*alias.type) == nullptr || rule.java_text) return;
    try {
      context_.rules.require_wanted(alias, rule);
      crossings_.add_callback_class(alias);
    } catch (const Unbindable& why) {
      context_.report.skipped("callback", alias, why);
    }
  }

  // Returns the functions that stay in the global class.
  std::vector<Candidate> sort_out_friends() {
    std::vector<Candidate> functions;
    for (const Function& function : context_.model.functions) {
      if (!context_.rules.is_ours(function)) continue;
      const Info& rule = functions_.rule_of(function);
      if (!function.instance_key.empty() && !exists(rule)) continue;
      const bool is_friendly =
          function.friend_of && receiver_parameter(function) &&
          context_.records.at(*function.friend_of).generated != nullptr &&
          rule.friendly.value_or(
              context_.records.at(*function.friend_of)
                  .rule->friendly.value_or(!exists(rule) &&
                                           is_set(context_.rules.global().friendly)));
      if (is_friendly) {
        friends_[*function.friend_of].push_back(&function);
      } else {
        functions.push_back({&function, {&global_}});
      }
    }
    return functions;
  }

  // A class comes after its bases, whose methods its own must agree with.
  void bind_record(size_t index) {
    const Record& record = context_.model.records[index];
    const RecordClass& entry = context_.records.at(index);
    if (!bound_records_.insert(index).second) return;
    for (const Base& base : entry.bases) bind_record(base.record);
    Declaration named = record;
    if (!entry.names.empty()) named.qualified_name = entry.names.front();
    if (entry.generated == nullptr) {
      JavaClass* home =
          entry.written != nullptr && !record.parent ? &global_ : context_.records.home_of(record);
      if (entry.rule->java_text && !is_set(entry.rule->skip) && home != nullptr)
        written_.bind(*entry.rule, *home, named);
      return;
    }
    if (is_container(record)) {
      if (entry.rule->java_text) written_.bind(*entry.rule, *entry.generated, named);
      return;
    }
    const auto [first, last] = statics_.equal_range(entry.generated);
    for (auto member = first; member != last; ++member)
      bind_variable(*member->second, *entry.generated);
    members_.bind_fields(index);
    if (record.is_class) cpp_classes_.bind(index, friends_[index]);
  }

  void bind_variable(const Variable& variable, JavaClass& home) {
    context_.report.attempt("variable", variable, [&] {
      const Info& rule = context_.rules.of(variable);
      context_.rules.require_wanted(variable, rule);
      if (rule.java_text) return written_.bind(rule, home, variable);
      members_.bind_variable(variable, rule, home);
      constants_.bind_variable(variable, rule, home);
    });
  }

  void bind_unsupported() {
    std::set<std::string> instantiated;
    for (const Record& record : context_.model.records) {
      instantiated.insert(record.template_name);
      for (const Function& method : record.methods)
        instantiated.insert(without_template_arguments(method.instance_key));
    }
    for (const Function& function : context_.model.functions)
      instantiated.insert(without_template_arguments(function.instance_key));
    for (const Unsupported& declaration : context_.model.unsupported) {
      const Info& rule = context_.rules.of(declaration);
      JavaClass* home = context_.records.home_of(declaration);
      if (home == nullptr) continue;
      const bool is_template = declaration.kind == Unsupported::Kind::Template;
      if (is_template && !rule.java_text && instantiated.contains(declaration.qualified_name))
        continue;
      context_.report.attempt(is_template ? "template" : "function", declaration, [&] {
        context_.rules.require_wanted(declaration, rule);
        if (rule.java_text) return written_.bind(rule, *home, declaration);
        throw why_unsupported(declaration, exists(rule));
      });
    }
  }

  const BindContext& context_;
  JavaClass& global_;
  HelperNatives helpers_;
  CrossingPlanner crossings_;
  RoutineBinder routines_;
  WrittenBinder written_;
  FunctionBinder functions_;
  OverloadBinder overloads_;
  MemberBinder members_;
  ConstantBinder constants_;
  ContainerBinder containers_;
  ClassBinder cpp_classes_;
  std::set<size_t> bound_records_;
  std::map<size_t, std::vector<const Function*>> friends_;
  std::multimap<const JavaClass*, const Variable*> statics_;
};

// A header may define a macro named like a function or a member that it declared before.
std::set<std::string> hidden_macros(const Model& model) {
  std::set<std::string> hidden;
  const auto check = [&](const Declaration& declaration) {
    if (std::ranges::binary_search(model.macro_names, declaration.name))
      hidden.insert(declaration.name);
  };
  std::ranges::for_each(model.functions, check);
  std::ranges::for_each(model.variables, check);
  std::ranges::for_each(model.typedefs, check);
  for (const Record& record : model.records) {
    check(record);
    std::ranges::for_each(record.fields, check);
    std::ranges::for_each(record.methods, check);
  }
  return hidden;
}

std::set<std::string> own_standard_types(const Model& model) {
  static const RE2 kStandard("u?int(_least|_fast)?(8|16|32|64|ptr|max)_t|size_t|ptrdiff_t");
  std::set<std::string> names;
  for (const Typedef& alias : model.typedefs) {
    if (model.headers[alias.header].is_bound && RE2::FullMatch(alias.qualified_name, kStandard))
      names.insert(alias.name);
  }
  return names;
}

void note_twins(const ClassTable& classes, Diagnostics& diagnostics) {
  if (classes.twins().empty()) return;
  const auto& [first, second] = classes.twins().front();
  const size_t others = classes.twins().size() - 1;
  diagnostics.add(
      {Severity::Note,
       {},
       fmt::format("the classes {} and {} differ only in case{}, so Windows and macOS "
                   "cannot unpack both; the rule {{\"caseless\": true}} renames the second",
                   first, second,
                   others == 0 ? "" : fmt::format(" (more such pairs: {})", others))});
}

}  // namespace

std::string global_class_of(const Preset& preset) {
  if (!preset.global) return preset.target->value;
  const std::string& global = preset.global->value;
  const bool is_whole = contains(global, '.') || global == preset.target->value;
  return is_whole ? global : qualify(preset.target->value, global);
}

Plan start_plan(const Preset& preset, const Model& model) {
  Plan plan;
  JavaClass& global = plan.classes.emplace_back();
  global.kind = GlobalClass{};
  global.qualified_name = global_class_of(preset);
  global.key = simple_name(global.qualified_name);
  if (preset.helper) {
    const std::string& helper = preset.helper->value;
    global.base =
        contains(helper, '.') ? helper : qualify(qualifier_of(global.qualified_name), helper);
  }
  plan.prefix = global.key;
  plan.library = preset.platform.library ? preset.platform.library->value : "jni" + global.key;
  plan.language = model.language;
  plan.may_be_split = model.language == Language::Cpp && !model.has_state_in_headers;
  for (const Setting& header : preset.platform.preinclude) plan.preincludes.push_back(header.value);
  for (const Setting& header : model.includes) plan.includes.push_back(header.value);
  for (const Setting& define : preset.platform.define) plan.defines.push_back(define.value);
  plan.hidden_macros = hidden_macros(model);
  plan.own_standard_types = own_standard_types(model);
  return plan;
}

Binding bind(const Preset& preset, InfoMap& map, const WrittenJava& written, const Model& model,
             const LinkedSymbols& symbols, const Trials& trials, const Surroundings& surroundings,
             Diagnostics& diagnostics) {
  Binding result{start_plan(preset, model), Report(diagnostics), surroundings};
  Plan& plan = result.plan;
  std::set<std::string> foreign_headers = surroundings.headers;
  for (const Header& header : model.headers) {
    if (!preset.binds_headers) foreign_headers.insert(header.identity);
  }
  Rules rules(map, written, model, preset.platform.include, foreign_headers);
  ClassTable classes(surroundings.classes, class_scope_of(preset), rules.follows(&Info::caseless),
                     plan);
  declare_written_classes(preset, written, classes);
  const RecordClasses records = make_record_classes(model, rules, classes, result.report);
  const Conversions conversions(model);
  const BindContext context{model,   conversions,   rules,      classes,
                            records, result.report, diagnostics};
  add_enum_classes(context);

  Linkage linkage(symbols, trials, model, plan);
  Binder binder(context, linkage, plan);
  if (preset.binds_headers) binder.bind_all();
  binder.bind_global_texts(preset);
  binder.bind_conveniences(plan);
  binder.complete_aliases();
  binder.bind_files();
  plan.exceptions = exception_mappings(map, context);
  for (const auto& entry : classes.shared().facts)
    plan.class_names.insert(entry.second.mangled_name);
  plan.class_names.erase("");

  for (JavaClass& java : result.plan.classes) {
    if (rules.follows(&Info::constructor_keys)) offer_allocators(java);
    std::ranges::stable_sort(java.members, {}, [](const Member& m) { return head_of(m).order; });
  }
  split_global_class(result.plan);
  note_twins(classes, diagnostics);

  // A cppTypes rule that only marks a macro as no constant counts as used if the macro exists.
  for (const auto& [name, rule] :
       map.names_where([](const Info& info) { return info.cpp_types.has_value(); })) {
    if (std::ranges::binary_search(model.macro_names, name)) map.find({name});
  }
  result.report.set_unused_rules(map.unused());

  result.exports.classes = classes.shared();
  for (const Header& header : model.headers) {
    if (header.is_bound) result.exports.headers.insert(header.identity);
  }
  return result;
}

}  // namespace infobind
