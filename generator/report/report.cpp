#include "generator/report/report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace infobind {
namespace {

using Json = nlohmann::ordered_json;

void add_place(Json& json, const Location& location) {
  json["file"] = location.file;
  json["line"] = location.line;
  json["column"] = location.column;
}

Json list_of(std::vector<Report::Entry> entries) {
  std::ranges::stable_sort(entries, {}, &Report::Entry::order);
  Json list = Json::array();
  for (const Report::Entry& entry : entries) {
    Json json{{"name", entry.name}, {"kind", entry.kind}};
    if (!entry.reason.empty()) {
      add_place(json, entry.location);
      json["reason"] = entry.reason;
    }
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace

void Report::bound(const std::string& kind, const Declaration& declaration,
                   const Unbindable* remark) {
  bound_.push_back({kind, declaration.qualified_name, declaration.location, declaration.order,
                    remark != nullptr ? remark->what() : ""});
  if (remark != nullptr && remark->cause == Unbindable::Cause::Mistake) {
    diagnostics_->warning(declaration.location,
                          fmt::format("'{}': {}", declaration.qualified_name, remark->what()));
  }
}

void Report::skipped(const std::string& kind, const Declaration& declaration,
                     const Unbindable& why) {
  skipped_.push_back(
      {kind, declaration.qualified_name, declaration.location, declaration.order, why.what()});
  if (why.cause == Unbindable::Cause::Mistake) {
    diagnostics_->warning(
        declaration.location,
        fmt::format("'{}' is skipped: {}", declaration.qualified_name, why.what()));
  }
}

void Report::set_unused_rules(std::vector<InfoMap::Unused> unused) {
  unused_ = std::move(unused);
  for (const InfoMap::Unused& rule : unused_) diagnostics_->warning(rule.location, rule.message);
}

std::string Report::summary() const {
  return fmt::format("{} bound, {} skipped, {} {} unused", bound_.size(), skipped_.size(),
                     unused_.size(), unused_.size() == 1 ? "rule" : "rules");
}

std::string Report::to_json(const std::string& target) const {
  Json unused = Json::array();
  for (const InfoMap::Unused& rule : unused_) {
    Json json{{"name", rule.name}};
    add_place(json, rule.location);
    json["reason"] = rule.message;
    unused.push_back(std::move(json));
  }
  const Json report{
      {"version", 1},
      {"target", target},
      {"summary",
       {{"bound", bound_.size()}, {"skipped", skipped_.size()}, {"unusedRules", unused_.size()}}},
      {"skipped", list_of(skipped_)},
      {"unusedRules", unused},
      {"bound", list_of(bound_)}};
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace infobind
