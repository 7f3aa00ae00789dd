#include "generator/bind/values/type_chooser.h"

#include <fmt/core.h>

#include "generator/model/standard_library.h"
#include "generator/plan/java_types.h"
#include "infomap/java_syntax.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
using Form = JavaType::Form;

Choice only(JavaType type) {
  Choice choice;
  choice.entries.push_back({std::move(type)});
  return choice;
}

// For a number whose default rule is hidden by a rule that gives no Java type.
std::string natural_primitive(const Type& core) {
  if (core.kind == Kind::Enum) return natural_primitive(core_of(*core.inner));
  if (core.kind == Kind::Bool) return "boolean";
  if (core.kind == Kind::Floating) return core.size == 4 ? "float" : "double";
  if (core.size <= 2) return core.size == 1 ? "byte" : "short";
  return core.size == 4 ? "int" : "long";
}

}  // namespace

const Info& TypeChooser::rule_on(const Type& layer, bool is_constant) {
  const Info& own = context_.rules.of_type(layer, is_constant);
  if (layer.kind != Kind::Record) return own;
  // The record may have inherited a skip from its base, its outer class or its element.
  const Info& of_class = *context_.records.at(layer.record).rule;
  return exists(own) && (is_set(own.skip) || !is_set(of_class.skip)) ? own : of_class;
}

// The type with each cppTypes rule applied; absent if there is none.
std::optional<Type> TypeChooser::substitute(const Type& type, int depth) {
  constexpr int kMostSubstitutions = 16;
  if (!type.name.empty()) {
    const Info& rule = rule_on(type, false);
    if (has_entries(rule.cpp_types) && !rule.value_types && !rule.pointer_types) {
      const std::string& text = rule.cpp_types->front();
      const auto found = context_.model.named_types.find(text);
      if (found == context_.model.named_types.end()) {
        context_.diagnostics.error(rule.location,
                                   fmt::format("'{}' in 'cppTypes' is not a type", text));
        return {};
      }
      Type replacement = *found->second;
      replacement.is_const |= type.is_const;
      if (depth == kMostSubstitutions) return replacement;
      return substitute(replacement, depth + 1).value_or(replacement);
    }
  }
  if (type.kind != Kind::Typedef && !is_indirect(type)) return {};
  const auto inner = substitute(*type.inner, depth);
  if (!inner) return {};
  Type changed = type;
  changed.inner = copy_of(*inner);
  return changed;
}

TypeChooser::Walk TypeChooser::walk(const Type& type, bool as_pointee, bool is_constant) {
  Walk found;
  const Kind target = element_of(type).kind;
  for (const Type* layer = &type;; layer = layer->inner.get()) {
    if (!layer->name.empty()) {
      const Info& rule = rule_on(*layer, is_constant);
      found.is_cast |= is_set(rule.cast);
      if (target == Kind::Record && found.adapter == Adapter::None)
        found.adapter = adapter_in(rule);
      // A struct's annotations go on its class.
      if (target != Kind::Record) merge_annotations(found.annotations, copied_annotations(rule));
      const bool has_pointers = has_entries(rule.pointer_types);
      const bool has_values = has_entries(rule.value_types);
      if (has_values && (!as_pointee || (!has_pointers && target == Kind::Record))) {
        found.entries = &*rule.value_types;
      } else if (has_pointers) {
        found.entries = &*rule.pointer_types;
      } else if (is_set(rule.skip) && !has_values && adapter_in(rule) == Adapter::None) {
        throw Unbindable(SkipCode::UsesSkippedType,
                         fmt::format("it uses '{}', which the rule at {} skips", layer->name,
                                     to_string(rule.location)));
      }
      if (found.entries != nullptr) found.rule = &rule;
    }
    if (found.entries != nullptr) return found;
    if (found.alias.empty()) found.alias = context_.classes.alias_of(*layer);
    // The typedef's class is a subclass of the one that a rule on the struct names.
    if (!found.alias.empty() && is_named_by_typedefs(core_of(*layer))) return found;
    const bool goes_on = layer->kind == Kind::Typedef || layer->kind == Kind::Enum ||
                         (as_pointee && layer->kind == Kind::Array);
    if (!goes_on) return found;
  }
}

Choice TypeChooser::choose(const Type& type, const Site& site) {
  const TypePtr with_macro = macro_types_.as_spelled(type);
  const Type& spelled = with_macro ? *with_macro : type;
  const std::optional<Type> replaced = substitute(spelled, 0);
  Choice choice = choose_value(replaced ? *replaced : spelled, site);
  choice.is_cast |= replaced.has_value();
  return choice;
}

bool TypeChooser::replaces_skipped_class(const Type& type) {
  const Type& core = core_of(type);
  if (type.kind != Kind::Typedef || !is_indirect(core)) return false;
  const Type& target = core_of(*core.inner);
  if (target.kind != Kind::Record) return false;
  const Info& rule = rule_on(target, false);
  return is_set(rule.skip) && !has_java_types(rule) &&
         walk(type, false, is_const(type)).entries != nullptr;
}

TypeChooser::Adaptation TypeChooser::adaptation_of(const Type& value, bool may_change,
                                                   const Site& site) {
  const Type& core = core_of(value);
  const Walk found = walk(value, may_change, is_const(value));
  Adaptation adaptation{found.adapter, found.adapter != Adapter::None, {}};
  if (!adaptation.is_asked)
    adaptation.adapter = built_in_adapter(context_.model.records[core.record]);
  const bool is_smart = is_smart_pointer(adaptation.adapter);
  const bool has_element = !core.arguments.empty() && core.arguments[0] != nullptr;
  if (adaptation.adapter == Adapter::None ||
      (is_smart && !has_element &&
       smart_pointer_base(context_.model.records[core.record], context_.model) == nullptr)) {
    return {};
  }
  if (found.entries == nullptr) {
    const bool is_defined = is_set(context_.records.at(core.record).rule->define);
    return adaptation.adapter == Adapter::Elements && is_defined && !adaptation.is_asked
               ? Adaptation{}
               : adaptation;
  }
  // If a rule gives a string or a vector a class of its own, it crosses as that and is not adapted.
  const bool names_class =
      !standard_type(parse_annotated_type(found.entries->front()).value().type);
  if (names_class && !is_smart && !adaptation.is_asked) return {};
  adaptation.listed = from_rule(found, has_element ? *pointer_to(core.arguments[0]) : value, site);
  return adaptation;
}

Choice TypeChooser::choose_value(const Type& type, const Site& site) {
  const Type& core = core_of(type);
  if (core.kind == Kind::Void) return only({});
  if (const std::string java_enum = context_.classes.enum_class_of(core); !java_enum.empty()) {
    Choice choice = only(primitive_type(context_.classes.facts_of(java_enum).enum_primitive));
    choice.entries.push_back(choice.entries.front());
    choice.entries.front().type.enum_class = java_enum;
    return choice;
  }
  Walk found = walk(type, false, is_const(type));
  Choice choice;
  if (found.entries != nullptr) {
    choice = from_rule(found, type, site);
    choice.is_by_value = core.kind == Kind::Record || core.kind == Kind::Complex ||
                         (is_arithmetic(core) && !has_entries(found.rule->value_types));
  } else if (is_indirect(core) || core.kind == Kind::Function) {
    choice = choose_pointer(type, core.kind == Kind::Function ? type : *core.inner, site, found);
  } else if (is_arithmetic(core)) {
    choice = only(primitive_type(natural_primitive(core)));
  } else {
    choice = only(pointer_type(class_of(core, site, found.alias)));
    choice.is_by_value = true;
  }
  choice.is_cast |= found.is_cast;
  for (Choice::Entry& entry : choice.entries)
    merge_annotations(entry.type.annotations, found.annotations);
  return choice;
}

Choice TypeChooser::choose_pointer(const Type& type, const Type& pointee, const Site& site,
                                   Walk& outer) {
  const bool is_array = core_of(type).kind == Kind::Array;
  const Walk found = walk(pointee, true, is_const(is_array ? type : pointee));
  const std::string& alias = outer.alias.empty() ? found.alias : outer.alias;
  outer.is_cast |= found.is_cast;
  merge_annotations(outer.annotations, found.annotations);
  const Type& target = element_of(pointee);

  if (target.kind == Kind::Pointer) {
    if (found.entries == nullptr) return choose_cells(pointee, site);
    // A class that is listed for a pointer typedef stands for that pointer, not for an array of it.
    const Choice listed = from_rule(found, pointee, site);
    const JavaType& first = listed.entries.front().type;
    const bool is_handle = (first.form == Form::Pointer && !standard_type(first.name)) ||
                           parse_annotated_type(found.entries->front()).value().has("ByPtrPtr");
    return is_handle ? as_cells(listed, site) : listed;
  }
  if (target.kind == Kind::Void && !alias.empty() && takes_alias(target, site))
    return only(pointer_type(alias));
  if (found.entries != nullptr) return from_rule(found, type, site);
  if (target.kind == Kind::Function) return choose_callback(type, site);
  if (is_arithmetic(target) && target.size <= 8) {
    return only(standard_type(capitalized(natural_primitive(target)) + "Pointer").value());
  }
  return only(pointer_type(class_of(target, site, alias)));
}

// `pointer` is the T* of a T**, or an array of them.
Choice TypeChooser::choose_cells(const Type& pointer, const Site& site) {
  const Type* element = &pointer;
  while (core_of(*element).kind == Kind::Array) element = core_of(*element).inner.get();
  if (element->kind == Kind::Pointer && element->inner->kind == Kind::Function &&
      context_.rules.follows(&Info::callback_forms)) {
    return only(pointer_type(kPointerPointerClass));
  }
  Choice pointee = choose_value(*element, site);
  const bool is_text = std::ranges::any_of(
      pointee.entries, [](const Choice::Entry& entry) { return entry.type.form == Form::String; });
  if (is_text && context_.rules.follows(&Info::out_arrays)) {
    // Nothing can come out into a String, so the forms are those of mutable bytes.
    pointee.entries.resize(1);
    for (const char* name : {"ByteBuffer", "byte[]"})
      pointee.entries.push_back({standard_type(name).value()});
  }
  return as_cells(std::move(pointee), site);
}

// The forms of a T** parameter: an array of pointers, or a T that receives a new address.
Choice TypeChooser::as_cells(Choice pointee, const Site& site) const {
  const bool takes_arrays = context_.rules.follows(&Info::out_arrays);
  std::erase_if(pointee.entries, [&](const Choice::Entry& entry) {
    const Form form = entry.type.form;
    const bool is_array = form == Form::Array || form == Form::Buffer;
    return entry.is_cell || (form != Form::Pointer && !(takes_arrays && is_array));
  });
  if (site.use != Site::Use::Parameter) pointee.entries.clear();
  for (Choice::Entry& entry : pointee.entries) entry.is_cell = true;
  if (pointee.entries.empty() || pointee.entries.front().type.name != kPointerPointerClass) {
    pointee.entries.insert(pointee.entries.begin(), {pointer_type(kPointerPointerClass)});
  }
  pointee.starts_with_table = pointee.entries.size() > 1;
  pointee.is_by_value = false;
  return pointee;
}

Choice TypeChooser::choose_callback(const Type& type, const Site& site) {
  const CallbackClasses::Forms forms = callbacks_.forms_for(type, site);
  Choice choice;
  choice.starts_with_table = forms.starts_with_table;
  for (const std::string& name : forms.classes) choice.entries.push_back({pointer_type(name)});
  return choice;
}

// A result has its typedef's class. A parameter takes the struct's, and so any of its typedefs.
bool TypeChooser::takes_alias(const Type& target, const Site& site) const {
  return site.use == Site::Use::ToJava || is_named_by_typedefs(target);
}

bool TypeChooser::is_named_by_typedefs(const Type& target) const {
  return context_.rules.follows(&Info::typedef_classes) &&
         (target.kind == Kind::Void ||
          (target.kind == Kind::Record && !context_.model.records[target.record].is_templated));
}

std::string TypeChooser::class_of(const Type& target, const Site& site,
                                  const std::string& alias) const {
  if (!alias.empty() && takes_alias(target, site)) return alias;
  if (target.kind != Kind::Record) return kPointerClass;
  const std::string& name = context_.records.at(target.record).qualified_name;
  return name.empty() ? kPointerClass : name;
}

Choice TypeChooser::from_rule(const Walk& found, const Type& subject, const Site& site) {
  Choice choice;
  choice.rule = found.rule;
  for (const std::string& text : *found.entries) {
    const AnnotatedType parsed = parse_annotated_type(text).value();
    Choice::Entry entry{resolve(parsed.type, subject, site, *found.rule)};
    entry.type.annotations = copied_annotations(parsed);
    choice.is_cast |= parsed.has("Cast");
    choice.entries.push_back(std::move(entry));
  }
  return choice;
}

JavaType TypeChooser::resolve(const std::string& name, const Type& subject, const Site& site,
                              const Info& rule) {
  if (const auto standard = standard_type(name)) return *standard;
  const Type* target = &core_of(subject);
  if (is_indirect(*target)) target = &element_of(*target->inner);
  if (!name.ends_with("[]") && name != "void") {
    // The rule that names a nested class need not qualify it.
    const std::string own = class_of(*target, {}, "");
    if (simple_name(own) == name) return pointer_type(own);
    if (const auto known = context_.classes.find(name)) return pointer_type(*known);
    if (target->kind == Kind::Function)
      return pointer_type(callbacks_.class_for(subject, site, name));
    if (is_set(rule.skip)) return pointer_type(name);
    if (!is_arithmetic(*target)) {
      const std::string base = rule.base && target->kind != Kind::Record
                                   ? context_.classes.find_base(*rule.base)
                                   : class_of(*target, {}, "");
      JavaClass& alias = context_.classes.add_alias(name, "", base);
      alias.as<PointerClass>().is_constructible &= !is_set(rule.purify);
      return pointer_type(alias.qualified_name);
    }
  }
  context_.diagnostics.error(rule.location,
                             fmt::format("'{}' is not a Java type that a rule can use{}", name,
                                         suggestion(name, standard_type_names())));
  return pointer_type(kPointerClass);
}

}  // namespace infobind
