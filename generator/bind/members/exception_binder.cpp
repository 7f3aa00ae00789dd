#include "generator/bind/members/exception_binder.h"

#include <fmt/core.h>

#include <algorithm>

namespace infobind {
namespace {

int depth_of(const Record& record, const Model& model) {
  int depth = 0;
  for (const Base& base : record.bases) {
    depth = std::max(depth, 1 + depth_of(model.records[base.record], model));
  }
  return depth;
}

}  // namespace

std::vector<ExceptionMapping> exception_mappings(InfoMap& map, const BindContext& context) {
  const Model& model = context.model;
  std::multimap<int, ExceptionMapping, std::greater<>> by_depth;
  for (const auto& [name, rule] :
       map.names_where([](const Info& info) { return info.exception.has_value(); })) {
    map.find({name});
    const auto found = model.named_types.find(name);
    const Type* core = found == model.named_types.end() ? nullptr : &core_of(*found->second);
    const Record* record = core != nullptr && core->kind == Type::Kind::Record
                               ? &model.records[core->record]
                               : nullptr;
    if (core == nullptr || model.language == Language::C ||
        (record != nullptr && !record->is_complete)) {
      context.diagnostics.error(
          rule->location,
          fmt::format("'exception' needs a C++ type that the headers define, and '{}' is none",
                      name));
      continue;
    }
    by_depth.emplace(
        record != nullptr ? depth_of(*record, model) : 0,
        ExceptionMapping{unqualified(*found->second),
                         context.classes.find(*rule->exception).value_or(*rule->exception)});
  }
  std::vector<ExceptionMapping> mappings;
  for (auto& entry : by_depth) mappings.push_back(std::move(entry.second));
  return mappings;
}

}  // namespace infobind
