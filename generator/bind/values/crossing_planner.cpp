#include "generator/bind/values/crossing_planner.h"

#include <fmt/core.h>

#include "generator/bind/values/class_forms.h"
#include "generator/bind/values/listed_conversions.h"
#include "generator/model/standard_library.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
using Form = JavaType::Form;

// An array or function parameter is a pointer.
TypePtr decayed(const Type& type) {
  const Type& core = core_of(type);
  if (core.kind == Kind::Function) return pointer_to(copy_of(type));
  Type element = *core.inner;
  element.is_const |= is_const(type) && !is_const(element);
  return pointer_to(copy_of(std::move(element)));
}

[[noreturn]] void refuse_type(const Type& type) {
  throw Unbindable(SkipCode::UnsupportedType,
                   fmt::format("the type '{}' has no Java counterpart", display(type)));
}

[[noreturn]] void refuse(const JavaType& java, const Type& type, const Choice& choice,
                         bool cast_would_help) {
  if (choice.rule == nullptr) refuse_type(type);
  throw Unbindable(cast_would_help ? SkipCode::NeedsCast : SkipCode::WrongJavaType,
                   fmt::format("the rule at {} gives '{}' the Java type {}, which {}",
                               to_string(choice.rule->location), display(type), simple_name(java),
                               cast_would_help ? "needs \"cast\": true" : "cannot hold it"),
                   {.rule = choice.rule->location});
}

void require_complete(const Record& record, const Type& type) {
  if (record.is_complete && record.glue_sees) return;
  throw Unbindable(SkipCode::IncompleteType,
                   fmt::format("it passes the incomplete type '{}' by value", display(type)));
}

JavaValue number(const JavaType& java, const Type& type, const NativeValue& native,
                 const Choice& choice) {
  const bool holds_address = java.name == "long" && native.is(Passing::Direct);
  if (native.carrier == Carrier::Address && !(choice.is_cast && holds_address)) {
    refuse(java, type, choice, holds_address);
  }
  return {java, transfer::Number{}};
}

JavaValue address(const Choice::Entry& entry, const Type& type, const NativeValue& native,
                  const Choice& choice, const Target& platform) {
  const JavaType& java = entry.type;
  const std::optional<int64_t> size = element_size(java, platform);
  const Type& core = core_of(type);
  const Type* target = is_indirect(core) ? &element_of(*core.inner) : nullptr;
  if (native.carrier != Carrier::Address) {
    const bool fits = native.carrier == Carrier::I64 || native.carrier == Carrier::U64;
    if (!fits || !choice.is_cast) refuse(java, type, choice, fits);
  } else if (size && target != nullptr && !entry.is_cell) {
    const int64_t actual = target->kind == Kind::Complex ? target->inner->size : target->size;
    if (actual != 0 && actual != *size && !choice.is_cast) refuse(java, type, choice, true);
  }

  JavaValue value{java, transfer::Address{.is_text = target != nullptr && target->name == "char",
                                          .is_reference = native.is(Passing::Referent)}};
  const Type& declared = core_of(without_reference(type));
  if (declared.kind == Kind::Array && (entry.is_cell || !size || size == declared.inner->size))
    value.declared_length = declared.length.value_or(0);
  if (entry.is_cell) value.transfer = transfer::Cell{};
  if (entry.is_cell && is_heap_data(value)) value.declared_length = 0;
  value.is_writable = target == nullptr || !is_const(core.kind == Kind::Array ? type : *core.inner);
  value.is_required = !native.is(Passing::Direct) && !entry.is_cell;
  return value;
}

Crossing moved(const JavaType& java, TypePtr type) {
  return {{Carrier::Address, Passing::Moved, std::move(type)},
          {{.type = java, .transfer = transfer::Moved{}, .is_required = true}}};
}

}  // namespace

CrossingPlanner::CrossingPlanner(const BindContext& context, Linkage& linkage,
                                 HelperNatives& helpers)
    : context_(context),
      helpers_(helpers),
      callbacks_(context, linkage,
                 [this](const Type& type, const Site& site) { return plan(type, site); }),
      chooser_(context, callbacks_),
      adapters_(context, chooser_, helpers) {}

void CrossingPlanner::add_callback_class(const Typedef& alias) {
  chooser_.choose(*alias.type, site_at(alias, Site::Use::ToJava));
}

Crossing CrossingPlanner::plan(const Type& type, const Site& site) {
  const bool is_replaced = chooser_.replaces_skipped_class(type);
  if (site.has_glue && !is_replaced) {
    if (auto crossing = adapters_.plan(type, site)) return std::move(*crossing);
  }
  const Type& core = core_of(type);
  if (core.kind == Kind::Reference && !is_replaced) {
    if (auto crossing = referred_value(core, site)) return std::move(*crossing);
  }
  Choice choice = chooser_.choose(type, site);
  if (!site.has_glue || choice.rule == nullptr) return as_chosen(type, choice, site);
  if (site.use == Site::Use::ToJava) {
    if (auto crossing = converted_result(type, choice, context_, helpers_)) return *crossing;
  } else if (lists_convertible(type, choice, context_)) {
    const size_t count = choice.entries.size();
    choice.entries = {choice.entries[site.alternative % count]};
    auto crossing = converted_parameter(type, choice.entries.front().type, context_);
    if (!crossing && is_replaced) require_same_class(type, choice, context_);
    if (!crossing) crossing = as_chosen(type, choice, site);
    crossing->alternatives = count;
    return *crossing;
  }
  if (is_replaced) require_same_class(type, choice, context_);
  return as_chosen(type, choice, site);
}

Crossing CrossingPlanner::as_chosen(const Type& type, const Choice& choice, const Site& site) {
  const Type& core = core_of(type);
  const JavaType& first = choice.entries.front().type;
  Crossing crossing;
  if (core.kind != Kind::Record || !site.has_glue) {
    crossing = plain_value(type, choice, site);
  } else if (first.form == Form::Primitive && choice.is_cast) {
    // A class such as a half-precision float, which converts to and from a number.
    crossing = number_crossing(primitive_type(first.name), unqualified(type));
  } else {
    const Record& record = context_.model.records[core.record];
    const bool is_allocated = record.allocates_itself && site.use == Site::Use::ToJava &&
                              context_.classes.facts_of(first.name).knows_size;
    crossing = record.is_plain && !is_allocated ? plain_value(type, choice, site)
                                                : object(type, choice, site, false);
  }
  add_class_forms(type, site, context_, crossing);
  return crossing;
}

// A reference through which nothing comes back may cross as the value itself.
std::optional<Crossing> CrossingPlanner::referred_value(const Type& reference, const Site& site) {
  const Type& target = *reference.inner;
  const Type& core = core_of(target);
  if (!is_const(target) && !reference.is_rvalue) return {};
  if (core.kind == Kind::Record && site.has_glue) {
    const Choice choice = chooser_.choose(target, site);
    if (choice.entries.front().type.form == Form::Primitive) return plan(target, site);
    if (!reference.is_rvalue) return {};
    if (site.use == Site::Use::ToJava) return plan(target, site);
    Crossing crossing = object(target, choice, site, true);
    add_class_forms(target, site, context_, crossing);
    return crossing;
  }
  if (!is_arithmetic(core) && (core.kind != Kind::Pointer || !site.has_glue)) return {};
  Crossing crossing = plan(target, site);
  if (crossing.native.is(Passing::Direct)) crossing.native.passing = Passing::Converted;
  return crossing;
}

Crossing CrossingPlanner::plan_in_place(const Type& value, const Site& site) {
  Crossing constant = plan(*reference_to(with_const(value)), site);
  const bool is_vector = constant.forms.front().is<transfer::Elements>();
  return is_vector ? plan(*reference_to(unqualified(value)), site) : constant;
}

Crossing CrossingPlanner::plan_given(const GivenValue& given, Site::Use use) {
  const JavaType& java = given.java;
  const Type& type = *given.type;
  const Site site{use};
  if (java.form == Form::Void) return void_crossing();
  if (java.form == Form::Primitive) return number_crossing(java, given.type);

  Crossing crossing;
  if (given.adapter != Adapter::None) {
    crossing = adapters_.plan_as(type, given.adapter, {java}, site);
  } else if (given.is_by_value) {
    return owned(java, type);
  } else if (type.is_rvalue) {
    crossing = moved(java, type.inner);
  } else {
    const bool receives_address = given.is_cell && use != Site::Use::ToJava;
    crossing = plain_value(type, {.entries = {{java, receives_address}}, .is_cast = true}, site);
    if (given.is_cell && !receives_address) crossing.native.passing = Passing::Dereferenced;
  }

  // Only the Java type tells what the address points to.
  JavaValue& form = crossing.forms.front();
  if (auto* address = std::get_if<transfer::Address>(&form.transfer))
    address->is_text = element_size(java) == 1;
  if (!given.is_cell && context_.classes.facts_of(java.name).knows_size &&
      !form.is<transfer::Elements>()) {
    form.cast_to = java.name;
  }
  return crossing;
}

// A C++ object by value, which its constructors copy or move.
Crossing CrossingPlanner::object(const Type& type, const Choice& choice, const Site& site,
                                 bool is_moved) {
  const Record& record = context_.model.records[core_of(type).record];
  const JavaType& java = choice.entries.front().type;
  if (is_standard(record) && !is_container(record) && choice.rule == nullptr) {
    throw Unbindable(SkipCode::UnsupportedType,
                     fmt::format("it passes '{}' by value, a standard class that is not supported",
                                 display(type)));
  }
  if (!record.problem.empty()) {
    throw Unbindable(SkipCode::NoInstance,
                     fmt::format("it passes '{}' by value, but {}", display(type), record.problem));
  }
  require_complete(record, type);
  const TypePtr bare = unqualified(type);
  const bool has_class = !context_.records.at(core_of(type).record).qualified_name.empty();
  if (java.form != Form::Pointer || spell(*bare).empty() ||
      (!has_class && choice.rule == nullptr)) {
    refuse(java, type, choice, java.form == Form::Primitive);
  }

  if (site.use == Site::Use::ToJava) return owned(java, type);
  if (is_moved || !record.abilities.is_copyable) return moved(java, bare);
  return {{Carrier::Address, Passing::Referent, with_const(*bare)},
          {{.type = java, .transfer = transfer::Copy{}, .is_required = true}}};
}

Crossing CrossingPlanner::owned(const JavaType& java, const Type& type) {
  const TypePtr bare = unqualified(type);
  return owned_crossing(java, bare, helpers_.deleter(bare));
}

// What C itself can pass: a number, an address, or a struct that is copied byte for byte.
Crossing CrossingPlanner::plain_value(const Type& type, const Choice& choice, const Site& site) {
  const Kind kind = core_of(type).kind;
  const bool is_by_value = kind == Kind::Record || kind == Kind::Complex ||
                           (choice.is_by_value && is_arithmetic(core_of(type)));
  Crossing crossing;
  crossing.native = native_value(type, is_by_value);
  for (const Choice::Entry& entry : choice.entries) {
    const JavaType& java = entry.type;
    if (java.form == Form::Void) {
      crossing.forms.push_back({java});
    } else if (java.form == Form::Primitive) {
      crossing.forms.push_back(number(java, type, crossing.native, choice));
    } else if (is_by_value) {
      if (java.form == Form::String) refuse(java, type, choice, false);
      crossing.forms.push_back(copied(java, core_of(type), site));
    } else {
      crossing.forms.push_back(
          address(entry, type, crossing.native, choice, *context_.model.target));
    }
  }
  if (choice.starts_with_table && crossing.forms.size() > 1) {
    crossing.table = crossing.forms.front();
    crossing.forms.erase(crossing.forms.begin());
  }
  return crossing;
}

NativeValue CrossingPlanner::native_value(const Type& type, bool is_by_value) const {
  const Type& core = core_of(type);
  if (core.kind == Kind::Other || (core.kind == Kind::Enum && core.size > 8)) refuse_type(type);
  if (core.kind == Kind::Record) {
    const Record& record = context_.model.records[core.record];
    require_complete(record, type);
    if (!record.is_plain) {
      throw Unbindable(SkipCode::UnsupportedType,
                       fmt::format("it passes the C++ class '{}' by value, which only glue can do",
                                   display(type)));
    }
  }

  if (is_by_value) return {Carrier::Address, Passing::Pointee, unqualified(type)};
  switch (core.kind) {
    case Kind::VaList:
      return {Carrier::Address, Passing::VaList, named_type(core.spelling)};
    case Kind::Array:
    case Kind::Function:
      return {Carrier::Address, Passing::Direct, decayed(type)};
    case Kind::Reference:
      return {Carrier::Address, Passing::Referent, core.inner};
    default:
      const bool is_wide = core.kind == Kind::Floating && core.size > 8;
      return {carrier_of(core), is_wide ? Passing::Converted : Passing::Direct, unqualified(type)};
  }
}

JavaValue CrossingPlanner::copied(const JavaType& java, const Type& core, const Site& site) const {
  const Record* record = core.kind == Kind::Record ? &context_.model.records[core.record] : nullptr;
  transfer::Copy copy;
  if (record != nullptr) copy.alignment = extra_alignment(*record);
  if (!context_.classes.facts_of(java.name).knows_size) {
    if (const auto element =
            java.name == kPointerClass ? 1 : element_size(java, *context_.model.target)) {
      const int64_t size = record != nullptr ? record->size : core.size;
      copy.count = (size + *element - 1) / *element;
    } else if (site.use == Site::Use::ToJava) {
      throw Unbindable(
          SkipCode::IncompleteType,
          fmt::format("it returns '{}' by value, whose size the class {} does not know",
                      display(core), simple_name(java)));
    }
  }
  return {.type = java, .transfer = copy, .is_required = true};
}

}  // namespace infobind
