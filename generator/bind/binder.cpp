#include "generator/bind/binder.h"

#include <limits>

#include "generator/bind/class_splitter.h"
#include "generator/bind/containers/container_binder.h"
#include "generator/bind/members/class_binder.h"
#include "generator/bind/members/constant_binder.h"
#include "generator/bind/members/exception_binder.h"
#include "generator/bind/values/callback_binder.h"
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

// Joins the binders of each kind of declaration.
class Binder {
 public:
  Binder(const Preset& preset, InfoMap& map, const Model& model, const LinkedSymbols& symbols,
         const Trials& trials, const Surroundings& surroundings, Binding& result,
         Diagnostics& diagnostics)
      : model_(model),
        plan_(result.plan),
        report_(result.report),
        global_(result.plan.classes.front()),
        rules_(map, model, preset.platform.include, surroundings.headers),
        classes_(model, rules_, surroundings.classes, class_scope_of(preset), plan_, report_),
        chooser_(model, rules_, classes_, diagnostics),
        linkage_(symbols, trials, model, plan_),
        helpers_(classes_, linkage_, native_names_, plan_),
        crossings_(model, chooser_, classes_, helpers_),
        routines_(classes_, linkage_, native_names_),
        callbacks_(model, rules_, classes_, crossings_, native_names_, report_),
        written_(model, classes_, helpers_, routines_, plan_, diagnostics),
        functions_(model, rules_, classes_, crossings_, helpers_, routines_, linkage_,
                   native_names_, diagnostics),
        overloads_(model, rules_, functions_, written_, report_),
        members_(model, rules_, classes_, crossings_, routines_, written_, linkage_, native_names_,
                 report_),
        constants_(model, rules_, classes_, crossings_, functions_, written_, linkage_, global_,
                   report_),
        containers_(model, classes_, crossings_, routines_, helpers_),
        cpp_classes_(model, classes_, crossings_, helpers_, routines_, functions_, members_,
                     overloads_, report_) {
    chooser_.set_callback_namer(
        [this](const Type& type, const Site& site, const std::string& name) {
          return callbacks_.class_for(type, site, name);
        });
  }

  void bind_all() {
    each_at_home(model_.typedefs,
                 [&](const Typedef& alias, JavaClass& home) { bind_typedef(alias, home); });
    const std::vector<Candidate> functions = sort_out_friends();
    for (const Variable& variable : model_.variables) {
      if (variable.parent) statics_.emplace(classes_.home_of(variable), &variable);
    }
    for (size_t i = 0; i < model_.records.size(); ++i) containers_.bind(i);
    for (size_t i = 0; i < model_.records.size(); ++i) bind_record(i);
    overloads_.bind(functions);
    each_at_home(model_.enums, [&](const Enum& enumeration, JavaClass& home) {
      constants_.bind_enum(enumeration, home);
    });
    each_at_home(model_.variables, [&](const Variable& variable, JavaClass& home) {
      if (&home == &global_) bind_variable(variable, home);
    });
    each_at_home(model_.macros,
                 [&](const Macro& macro, JavaClass&) { constants_.bind_macro(macro); });
    bind_unsupported();
    for (JavaClass* alias : classes_.aliases()) cpp_classes_.forward_constructors(*alias);
  }

  // A parent's own text is in the parent's class.
  void bind_global_texts(const Preset& preset) {
    for (const Info& rule : preset.rules) {
      if (rule.java_text && rule.cpp_names.empty() && !rule.match) {
        Declaration nothing;
        nothing.order = std::numeric_limits<size_t>::max();
        written_.bind(rule, global_, nothing);
      }
    }
  }

  void bind_exceptions(InfoMap& map, Diagnostics& diagnostics) {
    plan_.exceptions = exception_mappings(map, model_, classes_, diagnostics);
    if (!plan_.exceptions.empty()) helpers_.helper_class();
  }

  const SharedClasses& classes() const { return classes_.classes(); }

 private:
  template <typename Declarations, typename Bind>
  void each_at_home(const Declarations& declarations, const Bind& bind) {
    for (const auto& declaration : declarations) {
      if (JavaClass* home = classes_.home_of(declaration)) bind(declaration, *home);
    }
  }

  // A function pointer typedef gets its class even if nothing uses it.
  void bind_typedef(const Typedef& alias, JavaClass& home) {
    const Info& rule = rules_.of(alias);
    const Type& named = core_of(*alias.type);
    const bool names_record =
        named.kind == Type::Kind::Record &&
        contains(classes_.of_record(named.record).names, alias.qualified_name);
    if (rule.java_text && !names_record && !is_set(rule.skip)) written_.bind(rule, home, alias);
    if (pointed_function(*alias.type) == nullptr || rule.java_text) return;
    try {
      rules_.require_wanted(alias, rule);
      chooser_.choose(*alias.type,
                      {Site::Use::ToJava, alias.name, "", alias.order, alias.location});
    } catch (const Unbindable& why) {
      report_.skipped("callback", alias, why);
    }
  }

  // Returns the functions that stay in the global class.
  std::vector<Candidate> sort_out_friends() {
    std::vector<Candidate> functions;
    for (const Function& function : model_.functions) {
      if (!rules_.is_ours(function)) continue;
      const Info& rule = functions_.rule_of(function);
      if (!function.instance_key.empty() && !exists(rule)) continue;
      const bool is_friendly =
          function.friend_of && receiver_parameter(function) &&
          classes_.of_record(*function.friend_of).generated != nullptr &&
          rule.friendly.value_or(
              classes_.of_record(*function.friend_of)
                  .rule->friendly.value_or(!exists(rule) && is_set(rules_.global().friendly)));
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
    const Record& record = model_.records[index];
    const ClassRegistry::RecordClass& entry = classes_.of_record(index);
    if (!bound_records_.insert(index).second) return;
    for (const Base& base : entry.bases) bind_record(base.record);
    Declaration named = record;
    if (!entry.names.empty()) named.qualified_name = entry.names.front();
    if (entry.generated == nullptr) {
      JavaClass* home =
          entry.written != nullptr && !record.parent ? &global_ : classes_.home_of(record);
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
    cpp_classes_.bind(index, friends_[index]);
  }

  void bind_variable(const Variable& variable, JavaClass& home) {
    report_.attempt("variable", variable, [&] {
      const Info& rule = rules_.of(variable);
      rules_.require_wanted(variable, rule);
      if (rule.java_text) return written_.bind(rule, home, variable);
      members_.bind_variable(variable, rule, home);
      constants_.bind_variable(variable, rule, home);
    });
  }

  void bind_unsupported() {
    std::set<std::string> instantiated;
    for (const Record& record : model_.records) {
      instantiated.insert(record.template_name);
      for (const Function& method : record.methods)
        instantiated.insert(without_template_arguments(method.instance_key));
    }
    for (const Function& function : model_.functions)
      instantiated.insert(without_template_arguments(function.instance_key));
    for (const Unsupported& declaration : model_.unsupported) {
      const Info& rule = rules_.of(declaration);
      JavaClass* home = classes_.home_of(declaration);
      if (home == nullptr) continue;
      const bool is_template = declaration.kind == "template";
      if (is_template && !rule.java_text && instantiated.contains(declaration.qualified_name))
        continue;
      report_.attempt(declaration.kind, declaration, [&] {
        rules_.require_wanted(declaration, rule);
        if (rule.java_text) return written_.bind(rule, *home, declaration);
        const bool is_asked = !is_template && exists(rule);
        throw Unbindable(declaration.reason,
                         is_asked ? Unbindable::Cause::Mistake : Unbindable::Cause::Limit);
      });
    }
  }

  const Model& model_;
  Plan& plan_;
  Report& report_;
  JavaClass& global_;
  UniqueNames native_names_;
  Rules rules_;
  ClassRegistry classes_;
  TypeChooser chooser_;
  Linkage linkage_;
  HelperNatives helpers_;
  CrossingPlanner crossings_;
  RoutineBinder routines_;
  CallbackBinder callbacks_;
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
  global.kind = JavaClass::Kind::Global;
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
  for (const Setting& header : model.includes) plan.includes.push_back(header.value);
  for (const Setting& define : preset.platform.define) plan.defines.push_back(define.value);
  plan.hidden_macros = hidden_macros(model);
  return plan;
}

Binding bind(const Preset& preset, InfoMap& map, const Model& model, const LinkedSymbols& symbols,
             const Trials& trials, const Surroundings& surroundings, Diagnostics& diagnostics) {
  Binding result{start_plan(preset, model), Report(diagnostics), surroundings};
  Binder binder(preset, map, model, symbols, trials, surroundings, result, diagnostics);
  binder.bind_all();
  binder.bind_global_texts(preset);
  binder.bind_exceptions(map, diagnostics);
  for (JavaClass& java : result.plan.classes) {
    std::ranges::stable_sort(java.members, {}, [](const Member& m) { return head_of(m).order; });
  }
  split_global_class(result.plan);

  // A rule such as "this export macro is noise" is satisfied by the macro's existence.
  for (const auto& [name, rule] :
       map.names_where([](const Info& info) { return info.cpp_types.has_value(); })) {
    if (std::ranges::binary_search(model.macro_names, name)) map.find({name});
  }
  result.report.set_unused_rules(map.unused());

  result.exports.classes = binder.classes();
  for (const Header& header : model.headers) {
    if (header.is_bound) result.exports.headers.insert(header.identity);
  }
  return result;
}

}  // namespace infobind
