#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "infomap/info.h"
#include "infomap/pattern_set.h"

namespace infobind {

// Finds the rule for a declaration, and remembers which rules were ever used.
class InfoMap {
 public:
  // Rules from elsewhere, such as the defaults, are never reported as unused.
  enum class Origin { Own, Elsewhere };

  // Rules that were put earlier win.
  void put(Info info, Origin origin = Origin::Own);

  // `keys` are a declaration's names, most specific first. The first exact rule wins whole, and
  // each `match` rule that fits one of `qualified_names` then fills the fields that are still
  // unset. A declaration with no rule gets an empty one.
  const Info& find(const std::vector<std::string>& keys,
                   const std::vector<std::string>& qualified_names = {});

  // The rules without names, as one: for each field, the first that sets it.
  const Info& global() const { return global_; }

  // Each name of the rules that pass `test`, where that rule is the winner for the name. The names
  // do not count as used until they are passed to find().
  template <typename Test>
  std::vector<std::pair<std::string, const Info*>> names_where(const Test& test) const {
    std::vector<std::pair<std::string, const Info*>> names;
    for (const Name& name : names_) {
      if (name.shadowed_by == nullptr && test(*name.info)) {
        names.emplace_back(name.setting.value, name.info);
      }
    }
    return names;
  }

  // Learns of each rule that a lookup of `keys` takes. `name` is the one of its names that fitted.
  using Observer =
      std::function<void(const std::vector<std::string>& keys, const Setting& name, const Info&)>;
  void observe(Observer observer) { observer_ = std::move(observer); }

  const std::deque<Info>& rules() const { return rules_; }

  struct Unused {
    std::string name;
    Location location;
    std::string message;
  };

  // Own rules that matched nothing or that an earlier rule hides.
  std::vector<Unused> unused() const;

 private:
  struct Name {
    Setting setting;
    const Info* info = nullptr;
    Origin origin = Origin::Own;
    const Name* shadowed_by = nullptr;
    bool used = false;
  };

  const Info& find_exact(const std::vector<std::string>& keys);
  const PatternSet& pattern_set();

  std::deque<Info> rules_;
  Info global_;
  std::deque<Name> names_;
  std::unordered_map<std::string, Name*> by_key_;
  std::vector<Name> patterns_;
  std::optional<PatternSet> pattern_set_;
  // Most presets have no key with parameters, and those keys are the slow ones to normalise.
  bool has_parentheses_ = false;
  bool has_own_names_ = false;
  std::unordered_map<std::string, Info> merged_;
  // What a misspelt rule may have meant.
  std::unordered_set<std::string> seen_;
  Observer observer_;
};

}  // namespace infobind
