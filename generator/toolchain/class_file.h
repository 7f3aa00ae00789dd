#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace infobind {

// What other Java can see of a compiled class.
struct ClassApi {
  // The name of the file that declares it, without its folder.
  std::string source_file;
  // Its modifiers, type parameters and supertypes.
  std::string head;
  // What is not private, by name. A constructor is "<init>".
  std::map<std::string, std::set<std::string>> members;
  // Code can depend on its members without naming them, as a lambda or a switch does.
  bool is_abstract_or_enum = false;
};

// The bytes must be those of a class file.
ClassApi read_class_api(std::string_view bytes);

}  // namespace infobind
