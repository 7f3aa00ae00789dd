#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace infobind {

// The form in which keys are compared: no optional spaces, no struct, class, union or enum, and one
// spelling for each built-in type, so that "long unsigned int *" equals "unsigned long*", and
// "(void)" equals "()".
std::string normalize_key(std::string_view key);

// The shorter ways in which a key may write a type. "const geo::Box*" gives "geo::Box*", and
// "const Box*".
std::string without_const(std::string key);
std::string without_scopes(std::string key);

// The parts of a key such as "geo::Box<int>::scale<float>(float)". Brackets in an operator's name
// do not count.
// "geo::Box::scale(float)"
std::string without_template_arguments(std::string_view key);
// "geo::Box<int>::scale<float>"
std::string without_parameters(std::string_view key);
// Of a key without parameters: "geo::Box<int>", and "<float>". Each is empty if there is none.
std::string scope_of(std::string_view key);
std::string template_arguments_of(std::string_view key);
// "geo::Box<int>" and "geo::Box<int>::scale<float>"; none if the key could not be C++.
std::vector<std::string> instances_in(std::string_view key);
// Splits "<int, pair<int, int>>" at its outermost commas.
std::vector<std::string> split_template_arguments(std::string_view arguments);

}  // namespace infobind
