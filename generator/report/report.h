#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/report/remedy.h"
#include "infomap/info_map.h"

namespace infobind {

// What became of each declaration.
class Report {
 public:
  struct Entry {
    std::string kind;
    std::string name;
    Location location;
    size_t order = 0;
    // Why it was skipped, or what is special about how it was bound.
    std::optional<SkipCode> code{};
    std::string reason{};
    std::optional<Remedy> remedy{};
  };

  explicit Report(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  // `remark` says what is not as the user would expect. Both warn if the cause is a mistake.
  void bound(const std::string& kind, const Declaration& declaration,
             const Unbindable* remark = nullptr);
  void skipped(const std::string& kind, const Declaration& declaration, const Unbindable& why,
               const Type* function = nullptr);
  // For a Java member that would only have come along with `origin`, such as a setter or a
  // container's method. It never warns, and suggests no rule for a name that no rule can key.
  void omitted(const std::string& kind, const std::string& name, const Declaration& origin,
               const Unbindable& why);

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

  const std::vector<Entry>& bound_entries() const { return bound_; }
  const std::vector<Entry>& skipped_entries() const { return skipped_; }
  const std::vector<InfoMap::Unused>& unused_rules() const { return unused_; }

  // "12 bound, 1 skipped, 0 rules unused"
  std::string summary() const;

 private:
  Diagnostics* diagnostics_;
  std::vector<Entry> bound_;
  std::vector<Entry> skipped_;
  std::vector<InfoMap::Unused> unused_;
};

}  // namespace infobind
