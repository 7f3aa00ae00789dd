// The part of CrossingPlanner that finds the Java types of strings, vectors and smart pointers.
#include <fmt/core.h>

#include "generator/bind/values/crossing.h"
#include "generator/plan/java_types.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
using Form = JavaType::Form;

Holding holding_of(const Type& core) {
  if (core.kind == Kind::Pointer)
    return is_const(*core.inner) ? Holding::ConstPointer : Holding::Pointer;
  if (core.kind != Kind::Reference || core.is_rvalue) return Holding::Value;
  return is_const(*core.inner) ? Holding::ConstReference : Holding::Reference;
}

const Type* first_argument(const Type& value) {
  const std::vector<TypePtr>& arguments = core_of(value).arguments;
  return arguments.empty() ? nullptr : arguments.front().get();
}

std::vector<JavaType> types_in(const Choice& choice) {
  std::vector<JavaType> types;
  for (const Choice::Entry& entry : choice.entries) types.push_back(entry.type);
  return types;
}

std::vector<JavaType> text_types(int64_t width, Holding holding) {
  if (width != 1) return {standard_type(width == 2 ? "CharPointer" : "IntPointer").value()};
  std::vector<JavaType> types{standard_type("BytePointer").value()};
  if (!is_written(holding)) types.push_back(standard_type("String").value());
  return types;
}

Crossing crossing_of(const Adapted& adapted, const std::vector<JavaType>& types, const Site& site) {
  if (adapted.cpp_type.empty()) throw Unbindable("glue cannot name one of its types");
  const bool is_result = site.use == Site::Use::ToJava;
  Crossing crossing;
  crossing.native =
      is_result ? adapted_result(adapted) : adapted_parameter(adapted, site.is_lasting);
  for (const JavaType& type : types)
    crossing.forms.push_back(adapted_form(adapted, type, is_result));
  return crossing;
}

// Java counts elements, so they must have the size that C++ gives them.
void require_width(const std::vector<JavaType>& types, int64_t width, const Type& value) {
  for (const JavaType& type : types) {
    if (element_size(type) == width) continue;
    throw Unbindable(
        fmt::format("a rule gives '{}' the Java type {}, whose elements differ in size",
                    display(value), simple_name(type)),
        Unbindable::Cause::Mistake);
  }
}

}  // namespace

std::optional<Crossing> CrossingPlanner::adapted(const Type& type, const Site& site) {
  const Type& core = core_of(type);
  const Type& value = core.kind == Kind::Pointer ? *core.inner : without_reference(type);
  if (core_of(value).kind != Kind::Record) return {};
  const Holding holding = holding_of(core);
  const TypeChooser::Adaptation adaptation =
      chooser_.adaptation_of(value, is_written(holding), site);
  if (adaptation.adapter == Adapter::None) return {};
  if (is_smart_pointer(adaptation.adapter))
    return adapted_pointer(value, holding, site, adaptation);
  if (adaptation.adapter == Adapter::Elements)
    return adapted_elements(value, holding, site, adaptation);

  const Type* unit = first_argument(value);
  if (unit != nullptr && !is_arithmetic(core_of(*unit))) unit = nullptr;
  const int64_t width = unit != nullptr ? core_of(*unit).size : 1;
  const std::vector<JavaType> types =
      adaptation.listed ? types_in(*adaptation.listed) : text_types(width, holding);
  require_width(types, width, value);
  return crossing_of(
      {Adapter::Text, holding, spell(*unqualified(value)), unit != nullptr ? spell(*unit) : "char"},
      types, site);
}

// With no rule, only numbers cross as elements, and only where a copy loses nothing.
std::optional<Crossing> CrossingPlanner::adapted_elements(
    const Type& vector, Holding holding, const Site& site,
    const TypeChooser::Adaptation& adaptation) {
  const Type* element = first_argument(vector);
  if (element == nullptr) return {};
  const Type& core = core_of(*element);
  const bool is_default = !adaptation.is_asked && !adaptation.listed;
  if (is_default &&
      (core.kind == Kind::Pointer || (site.use == Site::Use::ToJava && is_written(holding)))) {
    return {};
  }
  Choice choice = adaptation.listed ? *adaptation.listed
                                    : chooser_.choose(*pointer_to(unqualified(*element)), site);
  std::erase_if(choice.entries, [](const Choice::Entry& entry) { return entry.is_cell; });
  const std::vector<JavaType> types = types_in(choice);
  const bool holds_objects =
      core.kind == Kind::Record && classes_.classes().facts_of(types.front().name).knows_size;
  const bool holds_numbers = element_size(types.front()) == core.size;
  if (holds_objects ? is_default : !holds_numbers && !adaptation.listed) return {};
  if (!holds_objects) require_width(types, core.size, vector);

  Crossing crossing = crossing_of(
      {Adapter::Elements, holding, spell(*unqualified(vector)), spell(*element), holds_objects},
      types, site);
  const std::string& own_class = classes_.of_record(core_of(vector).record).qualified_name;
  if (site.use != Site::Use::ToJava && !own_class.empty()) {
    crossing.whole = crossing.forms.front();
    crossing.whole->type = pointer_type(own_class);
    crossing.whole->transfer = JavaValue::Transfer::Whole;
  }
  return crossing;
}

Crossing CrossingPlanner::adapted_pointer(const Type& smart, Holding holding, const Site& site,
                                          const TypeChooser::Adaptation& adaptation) {
  const Type& held = *first_argument(smart);
  const bool is_array = core_of(held).kind == Kind::Array;
  const bool is_result = site.use == Site::Use::ToJava;
  if (is_array && !is_result && adaptation.adapter == Adapter::Unique) {
    throw Unbindable(fmt::format("Java cannot hand an array over to '{}'", display(smart)));
  }
  const TypePtr pointer = pointer_to(is_array ? core_of(held).inner : core_of(smart).arguments[0]);
  std::vector<JavaType> types =
      types_in(adaptation.listed ? *adaptation.listed : chooser_.choose(*pointer, site));
  std::erase_if(types, [](const JavaType& type) { return type.form != Form::Pointer; });
  types.resize(1, pointer_type(kPointerClass));
  const Adapted adapted{adaptation.adapter, holding, spell(*unqualified(smart)), ""};
  Crossing crossing = crossing_of(adapted, types, site);
  if (is_result) return crossing;
  if (adapted.adapter == Adapter::Shared)
    crossing.forms[0].helper = helpers_.sharer(adapted.cpp_type);
  add_class_forms(*pointer, site, crossing);
  return crossing;
}

}  // namespace infobind
