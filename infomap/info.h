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
  Flag caseless, critical, equality, frees, owned;
  Text deleter, exception;
  List keeps, keeps_each, result_keeps;
};

// Calls visit(key, member pointer) for every field but cppNames and match.
template <typename Visitor>
void for_each_field(const Visitor& visit) {
  visit("annotations", &Info::annotations);
  visit("base", &Info::base);
  visit("beanify", &Info::beanify);
  visit("caseless", &Info::caseless);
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
}

// False for the empty rule that stands in where a declaration has none.
inline bool exists(const Info& rule) { return !rule.location.file.empty(); }

inline bool is_set(const Info::Flag& flag) { return flag.value_or(false); }

inline bool has_entries(const Info::List& list) { return list && !list->empty(); }

}  // namespace infobind
