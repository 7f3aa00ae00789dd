#include "generator/cli/check.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/cli/command.h"
#include "generator/cli/remedy.h"
#include "generator/driver/family.h"
#include "generator/toolchain/progress.h"

namespace infobind {
namespace {

using Entries = std::vector<const Report::Entry*>;

// The reason without the names and places that differ from one declaration to the next.
std::string cause_of(std::string reason) {
  static const RE2 kName(R"((^|\s)'[^']*')");
  static const RE2 kPlace(R"( at .*?:\d+:\d+)");
  static const RE2 kCompilerText(R"((does not compile): (?s:.*))");
  RE2::Replace(&reason, kCompilerText, R"(\1)");
  RE2::GlobalReplace(&reason, kName, R"(\1...)");
  RE2::GlobalReplace(&reason, kPlace, " at ...");
  return reason;
}

void print_group(const std::string& cause, const Entries& entries, const Model& model) {
  const bool is_uniform = std::ranges::all_of(
      entries, [&](const auto* entry) { return entry->reason == entries.front()->reason; });
  fmt::print("{} skipped: {}\n", entries.size(), is_uniform ? entries.front()->reason : cause);
  for (const Report::Entry* entry : entries) {
    fmt::print("  {}: {}{}\n", to_string(entry->location), entry->name,
               is_uniform ? "" : ": " + entry->reason);
    const std::string remedy = remedy_for(*entry, model);
    if (!remedy.empty()) fmt::print("    {}\n", remedy);
  }
  fmt::print("\n");
}

}  // namespace

std::optional<std::string> run_check(const Options& options, Diagnostics& diagnostics) {
  const std::deque<Analysis> family = analyse_family(options.inputs, {}, diagnostics);
  if (family.empty() || diagnostics.has_errors()) return {};
  const Analysis& analysis = family.back();
  const Report& report = analysis.binding.report;

  std::map<std::string, Entries> by_cause;
  for (const Report::Entry& entry : report.skipped_entries()) {
    by_cause[cause_of(entry.reason)].push_back(&entry);
  }
  std::vector<std::pair<std::string, Entries>> groups(by_cause.begin(), by_cause.end());
  std::ranges::stable_sort(groups, std::greater(),
                           [](const auto& group) { return group.second.size(); });
  show_progress("");
  for (auto& [cause, entries] : groups) {
    std::ranges::stable_sort(entries, {}, &Report::Entry::order);
    print_group(cause, entries, analysis.model);
  }
  std::fflush(stdout);
  if (has_failed(diagnostics, options.is_strict)) return {};
  return summary_of(analysis);
}

}  // namespace infobind
