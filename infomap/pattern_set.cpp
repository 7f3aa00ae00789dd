#include "infomap/pattern_set.h"

#include <re2/set.h>

#include "infomap/diagnostics.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr const char* kTooLarge = "the 'match' patterns together need more than 1 GB; use fewer";

RE2::Options roomy_options() {
  RE2::Options options;
  options.set_max_mem(int64_t{1} << 30U);
  options.set_log_errors(false);
  return options;
}

}  // namespace

struct PatternSet::Automaton {
  RE2::Set set{roomy_options(), RE2::ANCHOR_BOTH};
  // An invalid pattern takes no place in the set.
  std::vector<int> indices;
};

PatternSet::PatternSet(const std::vector<std::string>& patterns)
    : automaton_(std::make_shared<Automaton>()) {
  for (size_t i = 0; i < patterns.size(); ++i) {
    if (automaton_->set.Add(patterns[i], nullptr) >= 0)
      automaton_->indices.push_back(static_cast<int>(i));
  }
  if (!automaton_->set.Compile()) throw Failure(kTooLarge);
}

std::vector<int> PatternSet::fitting(const std::vector<std::string>& names) const {
  std::vector<int> all;
  for (const std::string& name : names) {
    std::vector<int> found;
    RE2::Set::ErrorInfo error{};
    if (!automaton_->set.Match(name, &found, &error) && error.kind != RE2::Set::kNoError)
      throw Failure(kTooLarge);
    for (const int place : found) all.push_back(automaton_->indices[static_cast<size_t>(place)]);
  }
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

}  // namespace infobind
