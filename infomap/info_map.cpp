#include "infomap/info_map.h"

#include <fmt/core.h>

#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

const Info kNoRule;

// An entry of javaNames goes with the name at its index, where the two lists have one length.
Info for_name(Info info, size_t index) {
  if (info.java_names && info.java_names->size() == info.cpp_names.size()) {
    info.java_names = {{info.java_names->at(index)}};
  }
  return info;
}

}  // namespace

void InfoMap::put(Info info, Origin origin) {
  const Info* stored = &rules_.emplace_back(std::move(info));
  if (stored->match) {
    patterns_.push_back({{*stored->match, stored->location}, stored, origin});
    pattern_set_.reset();
    return;
  }
  std::vector<Setting> settings = stored->cpp_names;
  if (settings.empty()) {
    for_each_field([&](std::string_view, auto field) {
      if (!(global_.*field)) global_.*field = stored->*field;
    });
  }
  for (size_t i = 0; i < settings.size(); ++i) {
    const bool paired = settings.size() > 1 && has_entries(stored->java_names);
    const Info* rule = paired ? &rules_.emplace_back(for_name(*stored, i)) : stored;
    Name& name = names_.emplace_back(Name{settings[i], rule, origin});
    const auto [entry, is_first] = by_key_.emplace(normalize_key(settings[i].value), &name);
    if (!is_first) name.shadowed_by = entry->second;
    has_parentheses_ |= contains(entry->first, '(');
    has_own_names_ |= origin == Origin::Own;
  }
}

const Info& InfoMap::find_exact(const std::vector<std::string>& keys) {
  const Info* winner = nullptr;
  for (const std::string& key : keys) {
    if (has_own_names_ && !key.empty()) seen_.insert(key);
    if (winner != nullptr || (!has_parentheses_ && contains(key, '('))) continue;
    const auto found = by_key_.find(normalize_key(key));
    if (found == by_key_.end()) continue;
    found->second->used = true;
    winner = found->second->info;
    if (observer_) observer_(keys, found->second->setting, *winner);
  }
  return winner == nullptr ? kNoRule : *winner;
}

const PatternSet& InfoMap::pattern_set() {
  if (pattern_set_) return *pattern_set_;
  std::vector<std::string> texts;
  for (const Name& pattern : patterns_) texts.push_back(pattern.setting.value);
  return pattern_set_.emplace(texts);
}

const Info& InfoMap::find(const std::vector<std::string>& keys,
                          const std::vector<std::string>& qualified_names) {
  if (patterns_.empty() || qualified_names.empty()) return find_exact(keys);
  const auto [entry, is_new] =
      merged_.try_emplace(join(keys, "\n") + "\t" + join(qualified_names, "\n"));
  Info& merged = entry->second;
  if (!is_new) return merged;
  merged = find_exact(keys);
  for (const int index : pattern_set().fitting(qualified_names)) {
    Name& pattern = patterns_[static_cast<size_t>(index)];
    pattern.used = true;
    if (observer_) observer_(keys, pattern.setting, *pattern.info);
    if (merged.location.file.empty()) merged.location = pattern.info->location;
    for_each_field([&](std::string_view, auto field) {
      if (!(merged.*field)) merged.*field = pattern.info->*field;
    });
  }
  return merged;
}

std::vector<InfoMap::Unused> InfoMap::unused() const {
  // Each suggestion scans every name, which would make a wholly wrong preset slow to report.
  constexpr size_t kMostSuggestions = 100;
  std::vector<std::string> candidates;
  std::vector<Unused> unused;
  for (const Name& name : names_) {
    if (name.used || name.origin != Origin::Own) continue;
    const std::string& text = name.setting.value;
    const std::string subject = "the rule for '" + text + "'";
    if (name.shadowed_by == nullptr) {
      if (candidates.empty()) {
        candidates.assign(seen_.begin(), seen_.end());
        std::ranges::sort(candidates);
      }
      unused.push_back(
          {text, name.setting.location,
           subject + " matches nothing" +
               (unused.size() < kMostSuggestions ? suggestion(text, candidates) : "")});
    } else if (name.shadowed_by->setting.location.file == name.setting.location.file) {
      unused.push_back({text, name.setting.location,
                        fmt::format("{} is hidden by the one at {}", subject,
                                    to_string(name.shadowed_by->setting.location))});
    }
  }
  for (const Name& name : patterns_) {
    if (name.used || name.origin != Origin::Own) continue;
    unused.push_back({name.setting.value, name.setting.location,
                      fmt::format("the pattern '{}' matches nothing", name.setting.value)});
  }
  return unused;
}

}  // namespace infobind
