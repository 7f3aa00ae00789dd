#include "generator/report/report.h"

#include <fmt/core.h>

namespace infobind {

void Report::bound(const std::string& kind, const Declaration& declaration,
                   const Unbindable* remark) {
  bound_.push_back({kind, declaration.qualified_name, declaration.location, declaration.order});
  if (remark == nullptr) return;
  bound_.back().code = remark->code;
  bound_.back().reason = remark->reason;
  if (remark->cause == Cause::Mistake) {
    diagnostics_->warning(declaration.location,
                          fmt::format("'{}': {}", declaration.qualified_name, remark->reason));
  }
}

void Report::skipped(const std::string& kind, const Declaration& declaration, const Unbindable& why,
                     const Type* function) {
  omitted(kind, declaration.qualified_name, declaration, why);
  skipped_.back().remedy = remedy_for(why, declaration, function);
  if (why.cause == Cause::Mistake) {
    diagnostics_->warning(
        declaration.location,
        fmt::format("'{}' is skipped: {}", declaration.qualified_name, why.reason));
  }
}

void Report::omitted(const std::string& kind, const std::string& name, const Declaration& origin,
                     const Unbindable& why) {
  skipped_.push_back({kind, name, origin.location, origin.order, why.code, why.reason});
}

void Report::set_unused_rules(std::vector<InfoMap::Unused> unused) {
  unused_ = std::move(unused);
  for (const InfoMap::Unused& rule : unused_) diagnostics_->warning(rule.location, rule.message);
}

std::string Report::summary() const {
  return fmt::format("{} bound, {} skipped, {} {} unused", bound_.size(), skipped_.size(),
                     unused_.size(), unused_.size() == 1 ? "rule" : "rules");
}

}  // namespace infobind
