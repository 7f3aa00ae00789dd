#include "generator/emit/c_values.h"

#include <fmt/core.h>

namespace infobind {
namespace {

// The struct of infobind_objects.h that handles such contents.
std::string contents_of(const Adapted& adapted) {
  if (adapted.adapter == Adapter::Text)
    return adapted.is_utf16 ? "infobind::utf16" : "infobind::text";
  return adapted.holds_objects ? "infobind::objects" : "infobind::numbers";
}

std::string from_span(const Adapted& adapted, const std::string& type, const std::string& span) {
  const Holding holding = adapted.holding;
  std::string address;
  std::string object;
  if (is_smart_pointer(adapted.adapter)) {
    const std::string holder =
        adapted.adapter == Adapter::Shared
            ? fmt::format("infobind::shared<{}, {}{}>({})", type, is_mutable(holding),
                          adapted.standard_base ? ", " + spell(*adapted.standard_base) : "", span)
            : fmt::format("infobind::unique<{}>({})", type, span);
    address = holder + ".pointer()";
    object = holder + ".value()";
    if (holding == Holding::Value) return "infobind::moved(" + object + ")";
  } else {
    const std::string holder =
        fmt::format("infobind::{}<{}, {}, {}>({})", is_mutable(holding) ? "output" : "input",
                    contents_of(adapted), type, spell(*adapted.element), span);
    address = holder + (adapted.is_lasting ? ".lasting()" : ".pointer()");
    object = "*" + address;
    if (holding == Holding::Value) return holder + ".take()";
  }

  // The cast picks the overload that was declared.
  const char* constant = is_constant(holding) ? "const " : "";
  return is_pointer(holding) ? fmt::format("({}{}*){}", constant, type, address)
                             : fmt::format("({}{}&){}", constant, type, object);
}

std::string boxer_of(const Adapted& adapted) {
  const bool may_be_null = is_pointer(adapted.holding);
  if (adapted.standard_base)
    return "infobind::box_shared_base<" + spell(*adapted.standard_base) + ">";
  if (adapted.adapter == Adapter::Shared) return "infobind::box_shared";
  if (adapted.adapter == Adapter::Unique) {
    if (adapted.holding == Holding::Value) return "infobind::box_unique";
    return may_be_null ? "infobind::held_unless_null" : "infobind::held";
  }
  return may_be_null ? "infobind::box_unless_null<" + contents_of(adapted) + ">"
                     : contents_of(adapted) + "::box";
}

}  // namespace

std::string from_carrier(const NativeValue& value, const std::string& carrier) {
  const std::string type = spell(*value.type);
  if (const auto* adapted = std::get_if<Adapted>(&value.passing))
    return from_span(*adapted, type, carrier);
  switch (std::get<Passing>(value.passing)) {
    case Passing::Direct:
    case Passing::Converted:
      return fmt::format("({}){}", type, carrier);
    case Passing::Moved:
      return fmt::format("infobind::moved(*({}*){})", type, carrier);
    case Passing::Remembered:
      return fmt::format("infobind::remembered<{0}>(({0}){1})", type, carrier);
    case Passing::Functor:
      return fmt::format("{}({})", type, carrier);
    default:
      return fmt::format("*({}*){}", type, carrier);
  }
}

Surround to_carrier(const NativeValue& value, Language language) {
  Surround cast{"(" + c_type_of(value.carrier) + ")"};
  const auto through = [&](const std::string& function) {
    return Surround{function + "(", ")"}.within(cast);
  };
  if (const auto* adapted = std::get_if<Adapted>(&value.passing))
    return through(boxer_of(*adapted));
  switch (std::get<Passing>(value.passing)) {
    case Passing::Allocated:
      return through("new " + spell(*value.type));
    case Passing::Dereferenced:
      return through("*");
    case Passing::Referent:
    case Passing::Pointee:
    case Passing::Moved:
      // A class may have an operator& of its own.
      return through(language == Language::Cpp ? "__builtin_addressof" : "&");
    default:
      return cast;
  }
}

}  // namespace infobind
