#include "generator/cli/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/cli/command.h"
#include "generator/driver/family.h"
#include "generator/report/report_json.h"
#include "generator/report/shared_remedy.h"
#include "generator/toolchain/progress.h"

namespace infobind {
namespace {

using Entries = std::vector<const Report::Entry*>;

void print_group(SkipCode code, const Entries& entries, const Report& report) {
  const bool is_uniform = std::ranges::all_of(
      entries, [&](const auto* entry) { return entry->reason == entries.front()->reason; });
  fmt::print("{} skipped: {}\n", entries.size(),
             is_uniform ? entries.front()->reason : skip_kind(code).summary);
  const std::vector<SharedRemedy> shared = shared_remedies(entries, report);
  std::set<const Report::Entry*> served;
  for (const SharedRemedy& one : shared) served.insert(one.entries.begin(), one.entries.end());
  for (const Report::Entry* entry : entries) {
    fmt::print("  {}: {}{}\n", to_string(entry->location), entry->name,
               is_uniform ? "" : ": " + entry->reason);
    if (entry->remedy && !served.contains(entry))
      fmt::print("    {}\n", remedy_json(*entry->remedy));
  }
  for (const SharedRemedy& one : shared)
    fmt::print("  For {} of these:\n    {}\n", one.entries.size(), remedy_json(one.remedy));
  fmt::print("\n");
}

}  // namespace

std::optional<std::string> run_check(const Options& options, Diagnostics& diagnostics) {
  const std::deque<Analysis> family = inspect_family(options.inputs, {}, diagnostics);
  if (family.empty() || diagnostics.has_errors()) return {};
  const Report& report = family.back().details->binding.report;

  std::map<SkipCode, Entries> by_code;
  for (const Report::Entry& entry : report.skipped_entries()) {
    by_code[*entry.code].push_back(&entry);
  }
  std::vector<std::pair<SkipCode, Entries>> groups(by_code.begin(), by_code.end());
  std::ranges::stable_sort(groups, std::greater(),
                           [](const auto& group) { return group.second.size(); });
  show_progress("");
  for (auto& [code, entries] : groups) {
    std::ranges::stable_sort(entries, {}, &Report::Entry::order);
    print_group(code, entries, report);
  }
  std::fflush(stdout);
  if (has_failed(diagnostics, options.is_strict)) return {};
  return summary_of(family);
}

}  // namespace infobind
