#pragma once

#include "generator/bind/values/crossing.h"
#include "infomap/java_members.h"

namespace infobind {

// Works out from annotated Java what C++ is given and gives back, where no declaration says so.
class WrittenCrossings {
 public:
  WrittenCrossings(const ClassRegistry& classes, HelperNatives& helpers, Language language)
      : classes_(classes), helpers_(helpers), language_(language) {}

  // Throws Unbindable. `scope` is the class in which the Java stands.
  Crossing plan(const AnnotatedType& written, bool is_result, const std::string& scope);

  JavaType java_type(const std::string& name, const std::string& scope) const;

 private:
  std::string pointer_to(const JavaType& java) const;
  Crossing adapted(const AnnotatedType& written, const JavaType& java, bool is_result);
  Crossing by_value(const std::string& target, const JavaType& java);

  const ClassRegistry& classes_;
  HelperNatives& helpers_;
  Language language_;
};

}  // namespace infobind
