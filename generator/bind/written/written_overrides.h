#pragma once

#include <vector>

#include "generator/bind/written/written_native.h"

namespace infobind {

// A method through which C++ calls Java, with the hand-written class that declares it.
struct WrittenVirtual {
  const WrittenMember* method = nullptr;
  const JavaClass* origin = nullptr;
};

// Builds the C++ class whose methods call those of a hand-written Java class.
class WrittenOverrides {
 public:
  // `base` is the C++ class to extend; empty for a function object.
  WrittenOverrides(JavaClass& java, const std::string& base, const WrittenTools& tools);

  // Throws Unbindable, also if it overrides nothing in C++.
  WrittenOverride add(const WrittenVirtual& method);
  // Gives the class its overrides. Throws Unbindable if C++ does not take them.
  void finish();

 private:
  const Function* declaration_of(const WrittenMember& method, const JavaClass& origin) const;

  JavaClass& java_;
  const WrittenTools& tools_;
  Subclass subclass_;
  Overrides overrides_;
};

}  // namespace infobind
