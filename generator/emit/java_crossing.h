#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"
#include "generator/emit/source_text.h"

namespace infobind {

// Writes the Java that hands values to native code and takes them from it, for one call.
class CrossingWriter {
 public:
  CrossingWriter(JavaImports& imports, bool is_staged) : imports_(imports), is_staged_(is_staged) {}

  // The carrier for the Java variable `name`. The stage holds a lasting copy under `place`.
  std::string to_native(const JavaValue& value, Carrier carrier, const std::string& name,
                        size_t place = 0);
  // What makes the Java value of a carrier. A buffer comes as its pointer.
  Surround to_java(const JavaValue& value, Carrier carrier);
  // The Java value of an argument, which exists only during a call from native code.
  std::string received(const JavaValue& value, Carrier carrier, const std::string& expression);

  // Prefixes a call with the class of org.infobind.internal that has the method.
  std::string internal(const std::string& java_class, const std::string& call);
  // With a check, if null is refused.
  std::string checked(const JavaValue& value, const std::string& name);
  // Opens the stage around the statements, if the call has one.
  std::vector<std::string> staged(std::vector<std::string> statements);

 private:
  std::string address(const JavaValue& value, const std::string& name);
  std::string span(const JavaValue& value, const std::string& name, const std::string& stage);
  Surround pointer_to_java(const JavaValue& value);

  JavaImports& imports_;
  bool is_staged_;
};

// The pointer class with the elements of a buffer; any other type itself.
JavaType held_type(const JavaType& type);

}  // namespace infobind
