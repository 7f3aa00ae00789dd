#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

namespace infobind {

// Writes the Java that hands values to native code and takes them from it, for one call.
class CrossingWriter {
 public:
  explicit CrossingWriter(JavaImports& imports) : imports_(imports) {}

  // The carrier for the Java variable `name`.
  std::string to_native(const JavaValue& value, Carrier carrier, const std::string& name);
  // The Java value for `expression`, which gives the carrier. A buffer comes as its pointer.
  std::string to_java(const JavaValue& value, Carrier carrier, const std::string& expression);
  // The same for a value that exists only during a call from native code.
  std::string received(const JavaValue& value, Carrier carrier, const std::string& expression);

  // These two prefix a call with the class or the variable that has the method.
  std::string internal(const std::string& java_class, const std::string& call);
  std::string stage(const std::string& call);
  // The variable itself, for a call that takes it.
  std::string stage();
  // With a check, if null is refused.
  std::string checked(const JavaValue& value, const std::string& name);

  // Puts the statements in a stage, if any of them needs one.
  std::vector<std::string> staged(std::vector<std::string> statements, bool is_lasting);
  bool uses_stage() const { return uses_stage_; }

 private:
  std::string address(const JavaValue& value, const std::string& name);
  std::string span(const JavaValue& value, const std::string& name);

  JavaImports& imports_;
  bool uses_stage_ = false;
};

// The pointer class with the elements of a buffer; any other type itself.
JavaType held_type(const JavaType& type);

}  // namespace infobind
