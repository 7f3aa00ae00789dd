#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "generator/bind/plan.h"

// Makes C names legal in Java. A name that Java reserves gets a leading underscore.
namespace infobind {

std::string variable_name(const std::string& name);
std::string class_name(const std::string& name);
std::string function_name(const std::string& name);
// For a method of a Pointer subclass.
std::string accessor_name(const std::string& name);

// Hands out each name once, adding underscores to later requests.
class UniqueNames {
 public:
  std::string claim(std::string name);
  bool has(const std::string& name) const { return taken_.contains(name); }

 private:
  std::unordered_set<std::string> taken_;
};

// Such as "deflate(org.example.z_stream,int)".
std::string java_signature(const std::string& name, const std::vector<JavaValue>& parameters);

}  // namespace infobind
