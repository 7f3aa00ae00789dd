#include "generator/bind/values/adapter_planner.h"

#include <fmt/core.h>

#include "generator/bind/values/class_forms.h"
#include "generator/model/standard_library.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
using Form = JavaType::Form;

// The class that a signature has by value, by reference or by pointer.
const Type& class_in(const Type& type) {
  const Type& core = core_of(type);
  return core.kind == Kind::Pointer ? *core.inner : without_reference(type);
}

Holding holding_of(const Type& type) {
  const Type& core = core_of(type);
  if (core.kind == Kind::Pointer)
    return is_const(*core.inner) ? Holding::ConstPointer : Holding::Pointer;
  if (core.kind != Kind::Reference || core.is_rvalue) return Holding::Value;
  return is_const(*core.inner) ? Holding::ConstReference : Holding::Reference;
}

TypePtr first_argument(const Type& value) {
  const std::vector<TypePtr>& arguments = core_of(value).arguments;
  return arguments.empty() ? nullptr : arguments.front();
}

const Record* smart_base_of(const Type& value, const Model& model) {
  const Type& core = core_of(value);
  return core.kind == Kind::Record ? smart_pointer_base(model.records[core.record], model)
                                   : nullptr;
}

// A string class of the library's own holds chars, unless it is a template over another number.
TypePtr character_of(const Type& text) {
  const TypePtr unit = first_argument(text);
  const bool is_given = unit && (is_arithmetic(core_of(*unit)) || unit->kind == Kind::Named);
  return is_given ? unit : named_type("char");
}

std::vector<JavaType> types_in(const Choice& choice) {
  std::vector<JavaType> types;
  for (const Choice::Entry& entry : choice.entries) types.push_back(entry.type);
  return types;
}

std::vector<JavaType> text_types(const Type& unit, int64_t width, Holding holding) {
  if (width == 2 && unit.name == "wchar_t") return {standard_type("WCharPointer").value()};
  if (width != 1) return {standard_type(width == 2 ? "CharPointer" : "IntPointer").value()};
  std::vector<JavaType> types{standard_type("BytePointer").value()};
  if (!is_mutable(holding)) types.push_back(standard_type("String").value());
  return types;
}

Transfer transfer_of(const Adapted& adapted, bool is_result) {
  if (adapted.adapter == Adapter::Text) return transfer::Text{};
  if (adapted.adapter == Adapter::Elements) return transfer::Elements{};
  if (adapted.adapter == Adapter::Shared) return transfer::Shared{};
  // A unique pointer that is returned by reference keeps its object.
  if (is_result && adapted.holding != Holding::Value) return transfer::Address{};
  return transfer::Unique{};
}

// Java counts elements, so they must have the size that C++ gives them.
void require_width(const std::vector<JavaType>& types, int64_t width, const Type& value,
                   const Target& target) {
  for (const JavaType& type : types) {
    if (element_size(type, target) == width) continue;
    throw Unbindable(
        SkipCode::WrongJavaType,
        fmt::format("a rule gives '{}' the Java type {}, whose elements differ in size",
                    display(value), simple_name(type)));
  }
}

}  // namespace

std::optional<Crossing> AdapterPlanner::plan(const Type& type, const Site& site) {
  const Type& value = class_in(type);
  if (core_of(value).kind != Kind::Record) return {};
  const Holding holding = holding_of(type);
  const Adaptation adaptation = chooser_.adaptation_of(value, is_mutable(holding), site);
  if (adaptation.adapter == Adapter::None) return {};
  if (is_smart_pointer(adaptation.adapter)) return plan_pointer(type, site, adaptation);
  if (adaptation.adapter == Adapter::Elements) return plan_elements(type, site, adaptation);

  const TypePtr unit = character_of(value);
  const int64_t width = std::max<int64_t>(core_of(*unit).size, 1);
  const std::vector<JavaType> types =
      adaptation.listed ? types_in(*adaptation.listed) : text_types(core_of(*unit), width, holding);
  require_width(types, width, value, *context_.model.target);
  return plan_as(type, Adapter::Text, types, site);
}

Crossing AdapterPlanner::plan_as(const Type& type, Adapter adapter,
                                 const std::vector<JavaType>& types, const Site& site) {
  const TypePtr value = unqualified(class_in(type));
  if (spell(*value).empty()) throw Unbindable(SkipCode::UnnamedType);
  const bool is_result = site.use == Site::Use::ToJava;
  Adapted adapted{adapter, holding_of(type)};
  const Record* base = smart_base_of(*value, context_.model);
  if (adapter == Adapter::Shared && base != nullptr) adapted.standard_base = glue_type_of(*base);
  if (!is_smart_pointer(adapter)) {
    adapted.element = adapter == Adapter::Text ? character_of(*value) : first_argument(*value);
    adapted.holds_objects = adapter == Adapter::Elements && !element_size(types.front());
  }

  Crossing crossing{{Carrier::Address, adapted, value}, {}};
  for (const JavaType& java : types) {
    JavaValue& form = crossing.forms.emplace_back(JavaValue{java, transfer_of(adapted, is_result)});
    if (adapter == Adapter::Shared && !is_result) {
      form.transfer =
          transfer::Shared{helpers_.sharer(adapted.standard_base ? adapted.standard_base : value)};
    }
    form.is_writable = is_mutable(adapted.holding) && java.form != Form::String;
    // A null smart pointer is an empty one.
    form.is_required = adapted.holding == Holding::Reference ||
                       (!is_pointer(adapted.holding) && !is_smart_pointer(adapter));
  }
  return crossing;
}

// With no rule, only numbers cross as elements, and only where a copy loses nothing.
std::optional<Crossing> AdapterPlanner::plan_elements(const Type& type, const Site& site,
                                                      const Adaptation& adaptation) {
  const Type& vector = class_in(type);
  const TypePtr element = first_argument(vector);
  if (element == nullptr) return {};
  const Type& core = core_of(*element);
  // A vector inside a container stays a view, through which Java can change it.
  const bool is_conventional = context_.rules.follows(&Info::vector_elements) && !site.is_element;
  const bool is_default = !adaptation.is_asked && !adaptation.listed && !is_conventional;
  const bool may_change_later = site.use == Site::Use::ToJava && is_mutable(holding_of(type));
  if (is_default && (core.kind == Kind::Pointer || may_change_later)) return {};

  Choice choice = adaptation.listed ? *adaptation.listed
                                    : chooser_.choose(*pointer_to(unqualified(*element)), site);
  std::erase_if(choice.entries, [](const Choice::Entry& entry) { return entry.is_cell; });
  const std::vector<JavaType> types = types_in(choice);
  const bool holds_objects =
      core.kind == Kind::Record && context_.classes.facts_of(types.front().name).knows_size;
  const bool holds_numbers = element_size(types.front(), *context_.model.target) == core.size;
  if (holds_objects ? is_default : !holds_numbers && !adaptation.listed) return {};
  if (!holds_objects) require_width(types, core.size, vector, *context_.model.target);

  Crossing crossing = plan_as(type, Adapter::Elements, types, site);
  const std::string& own_class = context_.records.at(core_of(vector).record).qualified_name;
  if (site.use != Site::Use::ToJava && !own_class.empty()) {
    crossing.whole = crossing.forms.front();
    crossing.whole->type = pointer_type(own_class);
    crossing.whole->transfer = transfer::Whole{};
  }
  return crossing;
}

Crossing AdapterPlanner::plan_pointer(const Type& type, const Site& site,
                                      const Adaptation& adaptation) {
  const Type& smart = class_in(type);
  const Record* base = smart_base_of(smart, context_.model);
  const TypePtr held = base != nullptr ? base->arguments.front() : first_argument(smart);
  const bool is_array = core_of(*held).kind == Kind::Array;
  const bool is_result = site.use == Site::Use::ToJava;
  if (is_array && !is_result && adaptation.adapter == Adapter::Unique) {
    throw Unbindable(SkipCode::UnsupportedType,
                     fmt::format("Java cannot hand an array over to '{}'", display(smart)));
  }
  const TypePtr pointer = pointer_to(is_array ? core_of(*held).inner : held);
  std::vector<JavaType> types =
      types_in(adaptation.listed ? *adaptation.listed : chooser_.choose(*pointer, site));
  std::erase_if(types, [](const JavaType& java) { return java.form != Form::Pointer; });
  types.resize(1, pointer_type(kPointerClass));

  Crossing crossing = plan_as(type, adaptation.adapter, types, site);
  if (!is_result) add_class_forms(*pointer, site, context_, crossing);
  return crossing;
}

}  // namespace infobind
