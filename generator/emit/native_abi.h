#pragma once

#include <string>
#include <vector>

#include "generator/plan/plan.h"

// The names and signatures on which the Java, the JNI layer and the C glue must agree.
namespace infobind {

// One parameter of a Java native method.
struct NativeSlot {
  const NativeParameter* parameter = nullptr;
  // The array of a pinned parameter; its offset follows.
  bool is_array = false;
};

// A Java native method. Each C function has one, and a critical function has a second.
struct NativeVariant {
  std::string java_name;
  std::vector<NativeSlot> slots;
  bool is_critical = false;
};

std::vector<NativeVariant> variants_of(const NativeFunction& native);
// The function's name, "$", and JNI's letters for the result and the parameters. The runtime makes
// the same from the table. So one class can have the natives of platforms whose types differ.
std::string native_name(const NativeFunction& native, bool is_critical = false);
std::string group_class_name(int number);
// The class in the global one that loads the glue, and that makes the exceptions for its errors.
constexpr const char* kBindingHolder = "Glue$";

// What a parameter is called in Java, and in C, where any plain name might be a macro or a type.
std::string java_name_of(const NativeParameter& parameter);
std::string c_name_of(const NativeParameter& parameter);
std::string c_name_of_argument(const std::string& name);
constexpr const char* kTargetName = "ib_target";

std::string wrapper_name(const Plan& plan, const NativeFunction& native);
std::string glue_header_name(const Plan& plan);

}  // namespace infobind
