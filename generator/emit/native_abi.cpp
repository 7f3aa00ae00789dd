#include "generator/emit/native_abi.h"

#include <array>

namespace infobind {

bool returns_by_address(const NativeFunction& native) {
  return native.result.passing == NativeValue::Passing::Pointee;
}

Carrier returned_carrier(const NativeFunction& native) {
  return returns_by_address(native) ? Carrier::Void : native.result.carrier;
}

bool takes_target(const NativeFunction& native) {
  return !native.target_type.empty() || native.action == NativeFunction::Action::CallSymbol;
}

std::string native_name(const NativeFunction& native) { return native.name + "$native"; }

std::string critical_name(const NativeFunction& native) { return native.name + "$critical"; }

std::vector<NativeVariant> variants_of(const NativeFunction& native) {
  std::vector<NativeVariant> variants{{native_name(native), {}, false}};
  if (is_critical(native)) variants.push_back({critical_name(native), {}, true});
  for (NativeVariant& variant : variants) {
    if (returns_by_address(native)) variant.slots.push_back({kResultSlot});
    for (const NativeParameter& parameter : native.parameters) {
      if (variant.is_critical && parameter.is_pinned) {
        variant.slots.push_back({parameter.name + "$array", Carrier::Address, true});
      }
      variant.slots.push_back({parameter.name, parameter.value.carrier});
    }
  }
  return variants;
}

std::string c_type_of(Carrier carrier) {
  constexpr std::array kNames{"void",     "infobind_bool", "int8_t",   "uint8_t", "int16_t",
                              "uint16_t", "int32_t",       "uint32_t", "int64_t", "uint64_t",
                              "float",    "double",        "void*"};
  return kNames.at(static_cast<size_t>(carrier));
}

std::string wrapper_name(const Plan& plan, const NativeFunction& native) {
  return "ib_" + plan.prefix + "_" + native.name;
}

std::string layouts_name(const Plan& plan) { return "ib_layouts_of_" + plan.prefix; }

std::string glue_header_name(const Plan& plan) { return plan.prefix + "_glue.h"; }

}  // namespace infobind
