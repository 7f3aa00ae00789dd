#pragma once

#include <optional>
#include <string>
#include <vector>

#include "infomap/diagnostics.h"

namespace infobind {

// One rule. An empty list differs from an unset one, and false from unset.
struct Info {
  using Flag = std::optional<bool>;
  using Text = std::optional<std::string>;
  using List = std::optional<std::vector<std::string>>;

  Location location;
  // With neither names nor a pattern, this is the global rule.
  std::vector<Setting> cpp_names;
  Text match;

  List java_names, annotations, cpp_types, value_types, pointer_types, line_patterns;
  Flag beanify, cast, define, enumerate, flatten, friendly, immutable, objectify, purify, skip,
      skip_defaults, translate, upcast, virtualize;
  Text base, cpp_text, java_text;

  // Beyond JavaCPP.
  Flag critical, equality, frees, owned;
  Text deleter, exception;
  List keeps, keeps_each, result_keeps;

  // Conventions, which only the global rule sets. All but `caseless` are JavaCPP's.
  Flag callback_forms, caseless, constructor_keys, macro_methods, macro_names, macro_types,
      null_defaults, out_arrays, result_forms, struct_constants, typedef_classes, vector_elements;
};

// Calls visit(key, member pointer) for each convention.
template <typename Visitor>
void for_each_convention(const Visitor& visit) {
  visit("callbackForms", &Info::callback_forms);
  visit("caseless", &Info::caseless);
  visit("constructorKeys", &Info::constructor_keys);
  visit("macroMethods", &Info::macro_methods);
  visit("macroNames", &Info::macro_names);
  visit("macroTypes", &Info::macro_types);
  visit("nullDefaults", &Info::null_defaults);
  visit("outArrays", &Info::out_arrays);
  visit("resultForms", &Info::result_forms);
  visit("structConstants", &Info::struct_constants);
  visit("typedefClasses", &Info::typedef_classes);
  visit("vectorElements", &Info::vector_elements);
}

// The same for every field but cppNames and match.
template <typename Visitor>
void for_each_field(const Visitor& visit) {
  visit("annotations", &Info::annotations);
  visit("base", &Info::base);
  visit("beanify", &Info::beanify);
  visit("cast", &Info::cast);
  visit("cppText", &Info::cpp_text);
  visit("cppTypes", &Info::cpp_types);
  visit("critical", &Info::critical);
  visit("define", &Info::define);
  visit("deleter", &Info::deleter);
  visit("enumerate", &Info::enumerate);
  visit("equality", &Info::equality);
  visit("exception", &Info::exception);
  visit("flatten", &Info::flatten);
  visit("frees", &Info::frees);
  visit("friendly", &Info::friendly);
  visit("immutable", &Info::immutable);
  visit("javaNames", &Info::java_names);
  visit("javaText", &Info::java_text);
  visit("keeps", &Info::keeps);
  visit("keepsEach", &Info::keeps_each);
  visit("linePatterns", &Info::line_patterns);
  visit("objectify", &Info::objectify);
  visit("owned", &Info::owned);
  visit("pointerTypes", &Info::pointer_types);
  visit("purify", &Info::purify);
  visit("resultKeeps", &Info::result_keeps);
  visit("skip", &Info::skip);
  visit("skipDefaults", &Info::skip_defaults);
  visit("translate", &Info::translate);
  visit("upcast", &Info::upcast);
  visit("valueTypes", &Info::value_types);
  visit("virtualize", &Info::virtualize);
  for_each_convention(visit);
}

// False for the empty rule that stands in where a declaration has none.
inline bool exists(const Info& rule) { return !rule.location.file.empty(); }

inline bool is_set(const Info::Flag& flag) { return flag.value_or(false); }

inline bool has_entries(const Info::List& list) { return list && !list->empty(); }

}  // namespace infobind
