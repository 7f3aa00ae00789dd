#pragma once

#include <string>
#include <string_view>

#include "generator/plan/member.h"

// Turns header text into Java literals and comments that it cannot break out of.
namespace infobind {

// Bytes that are not UTF-8 become one char each.
std::string java_string(std::string_view bytes);

// `primitive` is the Java type that the value already fits.
std::string java_number(const Constant& value, const std::string& primitive);

// Ends with a newline; empty for an empty doc.
std::string javadoc(const Doc& doc);

// `opening`, and then the statements in a try block that always ends with `closing`.
std::vector<std::string> with_finally(const std::string& opening,
                                      const std::vector<std::string>& statements,
                                      const std::string& closing);

// Escapes what is not ASCII, so that a file compiles under any default encoding.
std::string ascii_only(std::string_view source);

}  // namespace infobind
