#pragma once

#include <string>
#include <vector>

#include "generator/plan/plan.h"

// The names and signatures on which the Java, the JNI layer and the C glue must agree.
namespace infobind {

// One parameter of a Java native method.
struct NativeSlot {
  std::string name;
  Carrier carrier = Carrier::Address;
  // The array of a pinned parameter; its offset follows.
  bool is_array = false;
};

struct NativeVariant {
  std::string java_name;
  std::vector<NativeSlot> slots;
  bool is_critical = false;
};

// The address that a by-value result is written to.
inline const std::string kResultSlot = "result$";

bool returns_by_address(const NativeFunction& native);
Carrier returned_carrier(const NativeFunction& native);

// Whether the wrapper's first parameter is the address of the function that it calls.
bool takes_target(const NativeFunction& native);

std::string native_name(const NativeFunction& native);
std::string critical_name(const NativeFunction& native);
std::vector<NativeVariant> variants_of(const NativeFunction& native);

// Such as "uint32_t" or "void*".
std::string c_type_of(Carrier carrier);

std::string wrapper_name(const Plan& plan, const NativeFunction& native);
std::string layouts_name(const Plan& plan);
std::string glue_header_name(const Plan& plan);

}  // namespace infobind
