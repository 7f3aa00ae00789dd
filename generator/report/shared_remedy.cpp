#include "generator/report/shared_remedy.h"

#include <re2/re2.h>

#include <map>
#include <set>

#include "generator/report/report_json.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kFewestToShare = 5;

using Names = std::set<std::string>;

bool has_name_starting(const Names& names, const std::string& prefix) {
  const auto next = names.lower_bound(prefix);
  return next != names.end() && next->starts_with(prefix);
}

// Its first words and ".*", if no other name starts with those.
std::string pattern_for(const std::string& name, const Names& others) {
  for (size_t end = name.find('_', 1); end != std::string::npos; end = name.find('_', end + 1)) {
    const std::string prefix = name.substr(0, end + 1);
    if (!has_name_starting(others, prefix)) return RE2::QuoteMeta(prefix) + ".*";
  }
  return RE2::QuoteMeta(name);
}

std::string match_for(const std::vector<const Report::Entry*>& entries, const Report& report) {
  Names others;
  for (const auto* list : {&report.bound_entries(), &report.skipped_entries()}) {
    for (const Report::Entry& entry : *list) others.insert(entry.name);
  }
  for (const Report::Entry* entry : entries) others.erase(entry->name);
  Names patterns;
  for (const Report::Entry* entry : entries) patterns.insert(pattern_for(entry->name, others));
  return join({patterns.begin(), patterns.end()}, "|");
}

}  // namespace

std::vector<SharedRemedy> shared_remedies(std::span<const Report::Entry* const> entries,
                                          const Report& report) {
  std::map<std::string, SharedRemedy> by_text;
  for (const Report::Entry* entry : entries) {
    if (!entry->remedy) continue;
    Remedy remedy = *entry->remedy;
    // A pattern cannot name an instance or one overload.
    if (!remedy.amends && remedy.rule.cpp_names.front().value != entry->name) continue;
    remedy.rule.cpp_names.clear();
    if (!remedy.amends) remedy.rule.match = "";
    by_text.try_emplace(remedy_json(remedy), SharedRemedy{remedy, {}})
        .first->second.entries.push_back(entry);
  }
  std::vector<SharedRemedy> shared;
  for (auto& [text, group] : by_text) {
    if (group.entries.size() < kFewestToShare) continue;
    if (group.remedy.rule.match) group.remedy.rule.match = match_for(group.entries, report);
    shared.push_back(std::move(group));
  }
  return shared;
}

}  // namespace infobind
