#include "generator/plan/java_names.h"

#include <re2/re2.h>

#include <cstring>
#include <map>

#include "generator/plan/java_types.h"
#include "infomap/java_syntax.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Words = std::unordered_set<std::string>;

Words words(std::string_view text) {
  const std::vector<std::string> list = split(text, ' ');
  return {list.begin(), list.end()};
}

std::string escape(const std::string& name, const Words& reserved) {
  // C has more characters for names than Java.
  static const RE2 kNotJava(R"([^\x00-\x7F\pL\p{Nl}\p{Nd}\p{Mn}\p{Mc}\p{Pc}\p{Sc}\p{Cf}])");
  // Generated internals have a "$" in their names, so bound names must not.
  std::string plain = replace_all(name, "$", "_");
  if (std::ranges::any_of(plain, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }))
    RE2::GlobalReplace(&plain, kNotJava, "_");
  return is_java_keyword(plain) || reserved.contains(plain) ? "_" + plain : plain;
}

}  // namespace

std::string variable_name(const std::string& name) {
  // These would hide the packages that qualified names start with.
  static const Words kReserved = words("java org");
  return escape(name, kReserved);
}

std::string class_name(const std::string& name) {
  // A class named like one of the last two could not be told from Pointer's or Java's own.
  static const Words kReserved =
      words("java org permits record sealed var yield Deallocator Deprecated");
  return escape(name, kReserved);
}

std::string function_name(const std::string& name) {
  // JavaCPP's list, then the other methods of Object.
  static const Words kReserved = words(
      "address allocate capacity close deallocate fill free getClass hashCode limit notify "
      "notifyAll position wait zero clone equals finalize toString");
  return escape(name, kReserved);
}

std::string accessor_name(const std::string& name) {
  static const Words kPointerMethods = words(
      "asBuffer asByteBuffer availablePhysicalBytes calloc deallocateReferences deallocator "
      "formatBytes getPointer isNull malloc maxBytes maxPhysicalBytes memchr memcmp memcpy memmove "
      "memset offsetAddress offsetof parseBytes physicalBytes put realloc referenceCount "
      "releaseReference retainReference setNull sizeof totalBytes totalCount totalPhysicalBytes "
      "trimMemory");
  return escape(function_name(name), kPointerMethods);
}

std::string method_name(const std::string& name) {
  static const Words kShared = words("clone equals isNull put toString");
  return kShared.contains(name) ? name : accessor_name(name);
}

std::string operator_name(const std::string& name) {
  static const std::map<std::string, std::string, std::less<>> kNames{{"()", "apply"},
                                                                      {"[]", "get"},
                                                                      {"=", "put"},
                                                                      {"->", "access"},
                                                                      {"+", "add"},
                                                                      {"-", "subtract"},
                                                                      {"*", "multiply"},
                                                                      {"/", "divide"},
                                                                      {"%", "mod"},
                                                                      {"++", "increment"},
                                                                      {"--", "decrement"},
                                                                      {"==", "equals"},
                                                                      {"!=", "notEquals"},
                                                                      {"<", "lessThan"},
                                                                      {">", "greaterThan"},
                                                                      {"<=", "lessThanEquals"},
                                                                      {">=", "greaterThanEquals"},
                                                                      {"!", "not"},
                                                                      {"~", "not"},
                                                                      {"&", "and"},
                                                                      {"&&", "and"},
                                                                      {"|", "or"},
                                                                      {"||", "or"},
                                                                      {"^", "xor"},
                                                                      {"<<", "shiftLeft"},
                                                                      {">>", "shiftRight"}};
  if (!name.starts_with("operator")) return "";
  const std::string_view symbol = trim(std::string_view(name).substr(std::strlen("operator")));
  if (const auto found = kNames.find(symbol); found != kNames.end()) return found->second;
  const auto plain = kNames.find(symbol.substr(0, symbol.size() - 1));
  return symbol.ends_with('=') && plain != kNames.end() ? plain->second + "Put" : "";
}

std::string UniqueNames::claim_numbered(const std::string& name) {
  std::string numbered = name;
  while (!taken_.insert(numbered).second) {
    numbered = name + "_" + std::to_string(++numbers_[name] + 1);
  }
  return numbered;
}

std::string UniqueNames::claim(std::string name) {
  while (!taken_.insert(name).second) name += '_';
  return name;
}

std::vector<JavaType> types_of(const std::vector<JavaValue>& values) {
  std::vector<JavaType> types;
  types.reserve(values.size());
  for (const JavaValue& value : values) types.push_back(value.type);
  return types;
}

std::string java_signature(const std::string& name, const std::vector<JavaValue>& parameters) {
  std::vector<std::string> types;
  types.reserve(parameters.size());
  for (const JavaValue& parameter : parameters) {
    types.push_back(canonical_name(parameter.type));
  }
  return name + "(" + join(types, ",") + ")";
}

}  // namespace infobind
