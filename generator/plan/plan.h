#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/plan/java_class.h"

// The binding plan: every Java class and C function of a binding, how each value crosses, and who
// owns it. It is plain data that knows nothing of JNI. The emitters only write it out.
namespace infobind {

struct ExceptionMapping {
  TypePtr type;
  std::string java_class;
};

// What the Java from javaText rules may name without qualifying it.
struct WrittenImports {
  std::set<std::string> packages;
  // The rules' own import statements.
  std::set<std::string> statements;
};

// Defined where the compiler itself reads the preincludes, which need have no include guards.
constexpr const char* kPreincluded = "INFOBIND_PREINCLUDED";

struct Plan {
  // The first is the global class.
  std::deque<JavaClass> classes;
  // The name of the glue library, and the prefix of its C symbols and files.
  std::string library;
  std::string prefix;
  std::vector<std::string> preloads;

  Language language = Language::Cpp;
  // These come before the includes.
  std::vector<std::string> preincludes;
  std::vector<std::string> includes;
  // The headers may be compiled more than once, so the wrappers may lie in several files.
  bool may_be_split = false;
  // As for -D: NAME or NAME=VALUE.
  std::vector<std::string> defines;
  // Names that glue uses and that headers also define as macros.
  std::set<std::string> hidden_macros;
  // Such as "uint64_t", where the headers define it themselves.
  std::set<std::string> own_standard_types;
  // C++ symbols that the library has under their C names.
  std::map<std::string, std::string> c_symbols;
  // Those that no library may define, without which the glue must still load.
  std::set<std::string> optional_symbols;
  // C99 inline functions, which have no code until the glue asks for it.
  std::vector<std::string> inline_instances;
  // Derived types come before their bases.
  std::vector<ExceptionMapping> exceptions;
  // The mangled names of the C++ classes that Java has here or in a parent. An exception of any
  // other class is destroyed as soon as it is caught.
  std::set<std::string> class_names;
  WrittenImports written_imports;
};

}  // namespace infobind
