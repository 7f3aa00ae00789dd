#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "generator/model/model.h"
#include "infomap/info_map.h"

namespace infobind {

// Thrown with the reason why a declaration cannot be bound.
class Unbindable : public std::runtime_error {
 public:
  enum class Cause {
    Limit,
    // A rule asked for it.
    Skipped,
    // The user most likely wanted something else, and is warned.
    Mistake,
  };

  explicit Unbindable(const std::string& reason, Cause why = Cause::Limit)
      : std::runtime_error(reason), cause(why) {}

  Cause cause;
};

// What became of each declaration.
class Report {
 public:
  struct Entry {
    std::string kind;
    std::string name;
    Location location;
    size_t order = 0;
    // Why it was skipped, or what is special about how it was bound.
    std::string reason;
  };

  explicit Report(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  // `remark` says what is not as the user would expect, and is a warning if it is a mistake.
  void bound(const std::string& kind, const Declaration& declaration,
             const Unbindable* remark = nullptr);
  void skipped(const std::string& kind, const Declaration& declaration, const Unbindable& why);

  // Runs `bind`, and records how it went.
  template <typename Bind>
  void attempt(const std::string& kind, const Declaration& declaration, const Bind& bind) {
    try {
      bind();
      bound(kind, declaration);
    } catch (const Unbindable& why) {
      skipped(kind, declaration, why);
    }
  }

  void set_unused_rules(std::vector<InfoMap::Unused> unused);

  const std::vector<Entry>& skipped_entries() const { return skipped_; }

  // "12 bound, 1 skipped, 0 rules unused"
  std::string summary() const;
  std::string to_json(const std::string& target) const;

 private:
  Diagnostics* diagnostics_;
  std::vector<Entry> bound_;
  std::vector<Entry> skipped_;
  std::vector<InfoMap::Unused> unused_;
};

}  // namespace infobind
