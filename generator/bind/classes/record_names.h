#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/bind/rules/rules.h"

namespace infobind {

// Finds the names that a record goes by, in the headers and in rule keys, and so its rule.
class RecordNames {
 public:
  RecordNames(const Model& model, Rules& rules);

  struct Typedefs {
    // Of the record itself, and of a pointer to it.
    std::vector<const Typedef*> direct;
    std::vector<const Typedef*> handles;
  };

  struct Found {
    // The first is the one that the report uses.
    std::vector<std::string> names;
    const Info* rule = nullptr;
    // The typedef that gives the record its name, if any.
    const Typedef* main_typedef = nullptr;
  };

  Found find(size_t record) const;
  const Typedefs& typedefs_of(size_t record) const { return typedefs_[record]; }
  // The rule keys that name each template instance.
  const std::multimap<size_t, std::string>& instance_keys() const { return instance_keys_; }
  // Of void, and of a pointer to it.
  const std::vector<const Typedef*>& typedefs_of_void() const { return of_void_; }

 private:
  const Typedef* main_typedef_of(size_t index) const;

  const Model& model_;
  Rules& rules_;
  std::vector<Typedefs> typedefs_;
  std::vector<const Typedef*> of_void_;
  std::multimap<size_t, std::string> instance_keys_;
};

}  // namespace infobind
