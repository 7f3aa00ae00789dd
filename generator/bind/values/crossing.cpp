#include "generator/bind/values/crossing.h"

#include <algorithm>

#include <fmt/core.h>

#include <bit>

#include "generator/model/standard_library.h"
#include "generator/plan/java_types.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
using Form = JavaType::Form;
using Passing = NativeValue::Passing;
using Transfer = JavaValue::Transfer;

std::string spell_unqualified(const Type& type) { return spell(*unqualified(type)); }

// An array or function parameter is a pointer.
TypePtr decayed(const Type& type) {
  const Type& core = core_of(type);
  if (core.kind == Kind::Function) return pointer_to(std::make_shared<const Type>(type));
  Type element = *core.inner;
  element.is_const |= is_const(type) && !is_const(element);
  return pointer_to(std::make_shared<const Type>(std::move(element)));
}

[[noreturn]] void refuse(const JavaType& java, const Type& type, const Choice& choice,
                         bool cast_would_help) {
  if (choice.rule == nullptr) {
    throw Unbindable(fmt::format("the type '{}' has no Java counterpart", display(type)));
  }
  throw Unbindable(fmt::format("the rule at {} gives '{}' the Java type {}, which {}",
                               to_string(choice.rule->location), display(type), simple_name(java),
                               cast_would_help ? "needs \"cast\": true" : "cannot hold it"),
                   Unbindable::Cause::Mistake);
}

// What a pointer, a reference or an array parameter points to; null for other types.
const Type* target_of(const Type& core) {
  return is_indirect(core) ? &element_of(*core.inner) : nullptr;
}

JavaValue number(const JavaType& java, const Type& type, const NativeValue& native,
                 const Choice& choice) {
  const bool is_address = native.carrier == Carrier::Address;
  if (is_address && (!choice.is_cast || java.name != "long" || native.passing != Passing::Direct)) {
    refuse(java, type, choice, java.name == "long" && native.passing == Passing::Direct);
  }
  return {java, Transfer::Number};
}

JavaValue address(const Choice::Entry& entry, const Type& type, const NativeValue& native,
                  const Choice& choice) {
  const JavaType& java = entry.type;
  const Type& core = core_of(type);
  const Type* target = target_of(core);
  if (native.carrier != Carrier::Address) {
    const bool fits = native.carrier == Carrier::I64 || native.carrier == Carrier::U64;
    if (!fits || !choice.is_cast) refuse(java, type, choice, fits);
  } else if (const auto size = element_size(java); size && target != nullptr && !entry.is_cell) {
    const int64_t actual = target->kind == Kind::Complex ? target->inner->size : target->size;
    if (actual != 0 && actual != *size && !choice.is_cast) refuse(java, type, choice, true);
  }
  JavaValue value{java, entry.is_cell ? Transfer::Cell : Transfer::Address};
  value.is_writable = target == nullptr || !is_const(core.kind == Kind::Array ? type : *core.inner);
  value.is_required = native.passing != Passing::Direct && !entry.is_cell;
  value.is_text = target != nullptr && target->name == "char";
  return value;
}

}  // namespace

Carrier carrier_of(const Type& core) {
  // I8, U8, I16, U16, ... follow one another.
  const auto integer = [&](Carrier first) {
    const auto widenings = std::countr_zero(static_cast<uint64_t>(core.size));
    return static_cast<Carrier>(static_cast<int>(first) + (2 * widenings));
  };
  switch (core.kind) {
    case Kind::Void:
      return Carrier::Void;
    case Kind::Bool:
      return Carrier::Bool;
    case Kind::Signed:
      return integer(Carrier::I8);
    case Kind::Unsigned:
      return integer(Carrier::U8);
    case Kind::Floating:
      return core.size == 4 ? Carrier::F32 : Carrier::F64;
    case Kind::Enum:
      return carrier_of(core_of(*core.inner));
    default:
      return Carrier::Address;
  }
}

const JavaValue& Crossing::lasting_form() const {
  if (table) return *table;
  for (const JavaValue& form : forms) {
    if (!is_heap_data(form)) return form;
  }
  throw Unbindable("its rule lists only arrays and buffers, which last for one call",
                   Unbindable::Cause::Mistake);
}

const JavaValue* Crossing::form_for(const JavaType& type) const {
  const auto fits = [&](const JavaValue& form) {
    return canonical_name(form.type) == canonical_name(type);
  };
  if (table && fits(*table)) return &*table;
  if (whole && fits(*whole)) return &*whole;
  const auto found = std::ranges::find_if(forms, fits);
  return found == forms.end() ? nullptr : &*found;
}

Crossing void_crossing() { return {{}, {JavaValue{}}, {}, {}}; }

Crossing owned_crossing(const JavaType& java, const std::string& cpp_type, HelperNatives& helpers) {
  JavaValue value{java, Transfer::Owned};
  value.helper = helpers.deleter(cpp_type);
  return {
      {Carrier::Address, Passing::Adapted, cpp_type, "new " + cpp_type + "(@)"}, {value}, {}, {}};
}

Crossing number_crossing(const std::string& primitive, const std::string& cpp_type) {
  return {{carrier_for(primitive), Passing::Converted, cpp_type},
          {{primitive_type(primitive)}},
          {},
          {}};
}

Crossing CrossingPlanner::plan(const Type& type, const Site& site) {
  if (site.has_glue) {
    if (auto crossing = adapted(type, site)) return std::move(*crossing);
  }
  const Type& core = core_of(type);
  if (core.kind == Kind::Reference) {
    if (auto crossing = referred_value(core, site)) return std::move(*crossing);
  }
  const Choice choice = chooser_.choose(type, site);
  const JavaType& first = choice.entries.front().type;
  Crossing crossing;
  if (core.kind != Kind::Record || !site.has_glue) {
    crossing = planned(type, choice, site);
  } else if (first.form == Form::Primitive && choice.is_cast) {
    // A class such as a half-precision float, which converts to and from a number.
    crossing = number_crossing(first.name, spell_unqualified(type));
  } else {
    crossing = model_.records[core.record].is_plain ? planned(type, choice, site)
                                                    : object(type, choice, site, false);
  }
  add_class_forms(type, site, crossing);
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
    add_class_forms(target, site, crossing);
    return crossing;
  }
  if (!is_arithmetic(core) && (core.kind != Kind::Pointer || !site.has_glue)) return {};
  Crossing crossing = plan(target, site);
  if (crossing.native.passing == Passing::Direct) crossing.native.passing = Passing::Converted;
  return crossing;
}

// A C++ object by value, which its constructors copy or move.
Crossing CrossingPlanner::plan_in_place(const Type& value, const Site& site) {
  Crossing constant = plan(*reference_to(with_const(value)), site);
  const bool is_vector = constant.forms.front().transfer == Transfer::Elements;
  return is_vector ? plan(*reference_to(unqualified(value)), site) : constant;
}

Crossing CrossingPlanner::object(const Type& type, const Choice& choice, const Site& site,
                                 bool is_moved) {
  const Record& record = model_.records[core_of(type).record];
  const JavaType& java = choice.entries.front().type;
  if (is_standard(record) && !is_container(record) && choice.rule == nullptr) {
    throw Unbindable(fmt::format("it passes '{}' by value, a standard class that is not supported",
                                 display(type)));
  }
  if (!record.problem.empty()) {
    throw Unbindable(fmt::format("it passes '{}' by value, but {}", display(type), record.problem));
  }
  if (!record.is_complete || !record.glue_sees) {
    throw Unbindable(fmt::format("it passes the incomplete type '{}' by value", display(type)));
  }
  const std::string spelling = spell_unqualified(type);
  const bool has_class = !classes_.of_record(core_of(type).record).qualified_name.empty();
  if (java.form != Form::Pointer || spelling.empty() || (!has_class && choice.rule == nullptr)) {
    refuse(java, type, choice, java.form == Form::Primitive);
  }
  if (site.use == Site::Use::ToJava) return owned_crossing(java, spelling, helpers_);
  Crossing crossing;
  JavaValue value{java, Transfer::Copy};
  value.is_required = true;
  crossing.native = {Carrier::Address, Passing::Referent, "const " + spelling};
  if (is_moved || !record.abilities.is_copyable) {
    value.transfer = Transfer::Moved;
    crossing.native = {Carrier::Address, Passing::Adapted, spelling,
                       "infobind::moved(*(" + spelling + "*)@)"};
  }
  crossing.forms = {value};
  return crossing;
}

// An object of a subclass may need a cast, and a lambda may stand for a std::function.
void CrossingPlanner::add_class_forms(const Type& type, const Site& site,
                                      Crossing& crossing) const {
  const Type& core = core_of(type);
  const Type& target = is_indirect(core) ? core_of(*core.inner) : core;
  if (!model_.uses_cpp || target.kind != Kind::Record) return;
  const std::string& own_class = classes_.of_record(target.record).qualified_name;
  for (JavaValue& form : crossing.forms) {
    if (form.type.form == Form::Pointer && !standard_type(form.type.name)) form.cast_to = own_class;
  }
  const std::string& callable = classes_.classes().facts_of(own_class).callable;
  const bool is_input = core.kind == Kind::Record ||
                        (core.kind == Kind::Reference && (core.is_rvalue || is_const(*core.inner)));
  if (callable.empty() || !is_input || site.use != Site::Use::Parameter) return;
  JavaValue lambda{pointer_type(callable), Transfer::Lambda};
  lambda.cast_to = own_class;
  crossing.forms.push_back(lambda);
}

Crossing CrossingPlanner::planned(const Type& type, const Choice& choice, const Site& site) {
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
      crossing.forms.push_back(address(entry, type, crossing.native, choice));
    }
  }
  if (crossing.forms.size() > 1 && crossing.forms[1].transfer == Transfer::Cell) {
    crossing.table = crossing.forms.front();
    crossing.forms.erase(crossing.forms.begin());
  }
  return crossing;
}

NativeValue CrossingPlanner::native_value(const Type& type, bool is_by_value) const {
  const Type& core = core_of(type);
  if (core.kind == Kind::Other || (core.kind == Kind::Enum && core.size > 8)) {
    throw Unbindable(fmt::format("the type '{}' has no Java counterpart", display(type)));
  }
  if (core.kind == Kind::Record) {
    const Record& record = model_.records[core.record];
    if (!record.is_complete || !record.glue_sees) {
      throw Unbindable(fmt::format("it passes the incomplete type '{}' by value", display(type)));
    }
    if (!record.is_plain) {
      throw Unbindable(fmt::format("it passes the C++ class '{}' by value, which only glue can do",
                                   display(type)));
    }
  }
  if (is_by_value) return {Carrier::Address, Passing::Pointee, spell_unqualified(type)};
  switch (core.kind) {
    case Kind::VaList:
      return {Carrier::Address, Passing::VaList, core.spelling};
    case Kind::Array:
    case Kind::Function:
      return {Carrier::Address, Passing::Direct, spell(*decayed(type))};
    case Kind::Reference:
      return {Carrier::Address, Passing::Referent, spell(*core.inner)};
    default:
      const bool is_wide = core.kind == Kind::Floating && core.size > 8;
      return {carrier_of(core), is_wide ? Passing::Converted : Passing::Direct,
              spell_unqualified(type)};
  }
}

JavaValue CrossingPlanner::copied(const JavaType& java, const Type& core, const Site& site) const {
  JavaValue value{java, Transfer::Copy};
  value.is_required = true;
  const Record* record = core.kind == Kind::Record ? &model_.records[core.record] : nullptr;
  if (record != nullptr) value.alignment = extra_alignment(*record);
  if (classes_.classes().facts_of(java.name).knows_size) return value;

  const auto element = java.name == kPointerClass ? 1 : element_size(java);
  if (element) {
    const int64_t size = record != nullptr ? record->size : core.size;
    value.count = (size + *element - 1) / *element;
  } else if (site.use == Site::Use::ToJava) {
    throw Unbindable(fmt::format("it returns '{}' by value, whose size the class {} does not know",
                                 display(core), simple_name(java)));
  }
  return value;
}

}  // namespace infobind
