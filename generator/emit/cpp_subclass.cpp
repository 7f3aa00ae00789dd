#include "generator/emit/cpp_subclass.h"

#include <fmt/core.h>

#include "generator/emit/c_values.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string to_slot(const NativeValue& value, const std::string& name,
                    const std::string& forwarded) {
  if (value.carrier == Carrier::Void) return "0";
  const std::string carrier =
      to_carrier(value, Language::Cpp).around(needs_code(value) ? forwarded : name);
  return is_real(value.carrier) ? "infobind::to_slot(" + carrier + ")" : "(long long)" + carrier;
}

std::string from_slot(const NativeValue& value) {
  const std::string slot = is_real(value.carrier) ? "infobind::real_in(ib_slot)" : "ib_slot";
  return from_carrier(value, "(" + c_type_of(value.carrier) + ")" + slot);
}

std::string override_text(const Subclass& subclass, size_t index) {
  const Override& method = subclass.methods[index];
  std::vector<std::string> parameters;
  std::vector<std::string> forwarded;
  std::vector<std::string> slots{"0", "0"};
  std::vector<std::string> deliveries;
  for (const Override::Argument& argument : method.arguments) {
    const std::string name = fmt::format("ib_argument{}", parameters.size());
    parameters.push_back(spell(*argument.type) + " " + name);
    forwarded.push_back(fmt::format("static_cast<decltype({0})&&>({0})", name));
    slots.push_back(to_slot(argument.value, name, forwarded.back()));
    if (!argument.written_back) continue;
    const bool is_pointer = core_of(*argument.type).kind == Type::Kind::Pointer;
    deliveries.push_back(fmt::format("if (ib_index == {}{}) {}{} = {};", parameters.size(),
                                     is_pointer ? " && " + name : "", is_pointer ? "*" : "", name,
                                     from_slot(*argument.written_back)));
  }
  if (method.result.carrier != Carrier::Void) {
    deliveries.push_back("if (ib_index == 0) ib_result.set(" + from_slot(method.result) + ");");
  }

  const std::string result = spell(*method.result_type);
  const std::string name = method.name.value_or("operator " + result);
  const std::string qualifiers = (method.is_const ? " const" : "") +
                                 (method.ref_qualifier.empty() ? "" : " " + method.ref_qualifier);
  return render("cpp_override",
                {{"result", result},
                 {"declared_result", method.name ? result + " " : ""},
                 {"has_result", flag(core_of(*method.result_type).kind != Type::Kind::Void)},
                 {"name", name},
                 {"own_body", own_body_name(index)},
                 {"index", std::to_string(index)},
                 {"parameters", join(parameters, ", ")},
                 {"forwarded", join(forwarded, ", ")},
                 {"qualifiers", qualifiers},
                 {"is_noexcept", flag(method.is_noexcept)},
                 {"is_virtual", flag(!subclass.base.empty())},
                 {"fallback", method.fallback_class},
                 {"pure_message", c_string(subclass.base + "::" + name + " is pure virtual")},
                 {"slots", join(slots, ", ")},
                 {"deliveries", join(deliveries, "\n")}});
}

}  // namespace

std::string subclass_text(const Subclass& subclass) {
  std::vector<std::string> methods;
  for (size_t i = 0; i < subclass.methods.size(); ++i)
    methods.push_back(override_text(subclass, i));
  return render(
      "cpp_subclass",
      {{"name", subclass.name}, {"base", subclass.base}, {"methods", join(methods, "\n\n")}});
}

}  // namespace infobind
