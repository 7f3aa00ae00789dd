#include "generator/bind/binder.h"

#include "generator/bind/callback_binder.h"
#include "generator/bind/class_splitter.h"
#include "generator/bind/constant_binder.h"
#include "generator/bind/java_types.h"
#include "generator/bind/member_binder.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// With both "target" and "global", the target is a package.
std::string class_scope_of(const Preset& preset) {
  const std::string global = global_class_of(preset);
  return preset.target->value == global || !preset.global ? global : preset.target->value;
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
  for (const Setting& header : preset.platform.include) plan.includes.push_back(header.value);
  for (const Setting& define : preset.platform.define) plan.defines.push_back(define.value);
  return plan;
}

// Joins the binders of each kind of declaration.
class Binder {
 public:
  Binder(const Preset& preset, InfoMap& map, const Model& model, const LinkedSymbols& symbols,
         const Surroundings& surroundings, Binding& result, Diagnostics& diagnostics)
      : model_(model),
        report_(result.report),
        global_(result.plan.classes.front()),
        rules_(map, model, surroundings.headers),
        classes_(model, rules_, surroundings.classes, class_scope_of(preset), result.plan, report_),
        chooser_(model, rules_, classes_, diagnostics),
        crossings_(model, chooser_, classes_),
        linkage_(symbols, model, result.plan),
        callbacks_(model, rules_, classes_, crossings_, native_names_, report_),
        functions_(model, rules_, crossings_, linkage_, native_names_, signatures_, diagnostics),
        members_(model, rules_, classes_, crossings_, native_names_, report_),
        constants_(model, rules_, crossings_, functions_, linkage_, global_, report_) {
    chooser_.set_callback_namer(
        [this](const Type& type, const Site& site, const std::string& name) {
          return callbacks_.class_for(type, site, name);
        });
  }

  void bind_all() {
    each_of_ours(model_.typedefs, [&](const Typedef& alias) { bind_typedef(alias); });
    for (size_t i = 0; i < model_.records.size(); ++i) {
      if (classes_.of_record(i).generated != nullptr) members_.bind_fields(i);
    }
    each_of_ours(model_.functions, [&](const Function& function) { bind_function(function); });
    each_of_ours(model_.enums, [&](const Enum& enumeration) { constants_.bind_enum(enumeration); });
    each_of_ours(model_.variables, [&](const Variable& variable) { bind_variable(variable); });
    each_of_ours(model_.macros, [&](const Macro& macro) { constants_.bind_macro(macro); });
    each_of_ours(model_.unsupported, [&](const Unsupported& declaration) {
      report_.attempt(declaration.kind, declaration, [&] {
        rules_.require_wanted(declaration, rules_.of(declaration));
        throw Unbindable(declaration.reason);
      });
    });
    std::ranges::stable_sort(global_.members, {}, [](const Member& m) { return head_of(m).order; });
  }

  const SharedClasses& classes() const { return classes_.classes(); }

 private:
  template <typename Declarations, typename Bind>
  void each_of_ours(const Declarations& declarations, const Bind& bind) {
    for (const auto& declaration : declarations) {
      if (rules_.is_ours(declaration)) bind(declaration);
    }
  }

  // A function pointer typedef gets its class even if nothing uses it.
  void bind_typedef(const Typedef& alias) {
    const Info& rule = rules_.of(alias);
    if (pointed_function(*alias.type) == nullptr) return;
    try {
      rules_.require_wanted(alias, rule);
      chooser_.choose(*alias.type,
                      {Site::Use::ToJava, alias.name, "", alias.order, alias.location});
    } catch (const Unbindable& why) {
      report_.skipped("callback", alias, why);
    }
  }

  void bind_function(const Function& function) {
    report_.attempt("function", function, [&] {
      const Info& rule = rules_.of_function(function);
      rules_.require_wanted(function, rule);
      global_.members.emplace_back(functions_.bind(function, rule));
    });
  }

  void bind_variable(const Variable& variable) {
    report_.attempt("variable", variable, [&] {
      const Info& rule = rules_.of(variable);
      rules_.require_wanted(variable, rule);
      std::vector<Accessor> accessors = members_.bind_global(variable, rule);
      std::set<std::string> names;
      for (Accessor& accessor : accessors) {
        signatures_.require_free(accessor.name + "()");
        names.insert(accessor.name);
        for (auto* native : {&accessor.locate, &accessor.load, &accessor.store}) {
          if (*native) linkage_.link(**native, variable.symbol, variable.uses, false);
        }
      }
      for (const std::string& name : names) signatures_.claim(name + "()", variable);
      global_.members.insert(global_.members.end(), accessors.begin(), accessors.end());
      constants_.bind_variable(variable, rule);
    });
  }

  const Model& model_;
  Report& report_;
  JavaClass& global_;
  UniqueNames native_names_;
  Signatures signatures_;
  Rules rules_;
  ClassRegistry classes_;
  TypeChooser chooser_;
  CrossingPlanner crossings_;
  Linkage linkage_;
  CallbackBinder callbacks_;
  FunctionBinder functions_;
  MemberBinder members_;
  ConstantBinder constants_;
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

Binding bind(const Preset& preset, InfoMap& map, const Model& model, const LinkedSymbols& symbols,
             const Surroundings& surroundings, Diagnostics& diagnostics) {
  Binding result{start_plan(preset, model), Report(diagnostics), surroundings};
  Binder binder(preset, map, model, symbols, surroundings, result, diagnostics);
  binder.bind_all();
  result.plan.hidden_macros = hidden_macros(model);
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
