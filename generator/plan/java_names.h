#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "generator/plan/java_value.h"

// Makes C names legal in Java. A name that Java reserves gets a leading underscore.
namespace infobind {

std::string variable_name(const std::string& name);
std::string class_name(const std::string& name);
std::string function_name(const std::string& name);
// For a method of a Pointer subclass.
std::string accessor_name(const std::string& name);

// For a C++ method. It may override isNull, clone and toString, and overload put and equals.
std::string method_name(const std::string& name);
// Such as "add" for "operator+"; empty if the operator has no name, or if it is no operator.
std::string operator_name(const std::string& name);

// Hands out each name once, adding underscores to later requests.
class UniqueNames {
 public:
  std::string claim(std::string name);
  // Adds a number instead, for names that no user sees.
  std::string claim_numbered(const std::string& name);
  bool has(const std::string& name) const { return taken_.contains(name); }

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, int> numbers_;
};

// Such as "deflate(org.example.z_stream,int)".
std::string java_signature(const std::string& name, const std::vector<JavaValue>& parameters);
std::vector<JavaType> types_of(const std::vector<JavaValue>& values);

}  // namespace infobind
