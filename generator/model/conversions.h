#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "generator/model/model.h"

namespace infobind {

// C++ can make an object of one class from one of another. Both are indices in Model::records.
struct Conversion {
  size_t from = 0;
  size_t to = 0;
  bool is_implicit = false;
  // The constructor or the operator. Null for a template, which may turn out not to fit.
  const Function* function = nullptr;
};

// The conversions between the classes of a model, apart from those of a class to its bases.
class Conversions {
 public:
  explicit Conversions(const Model& model);

  const std::vector<Conversion>& all() const { return all_; }
  // Takes the spellings of two records. Null if there is none.
  const Conversion* find_implicit(const std::string& from, const std::string& to) const;

 private:
  void add_declared(size_t record);
  void add_templates(size_t record, const std::multimap<std::string, size_t>& instances);
  void add(const Conversion& conversion);

  const Model& model_;
  std::vector<Conversion> all_;
  std::map<std::pair<std::string, std::string>, size_t> places_;
};

// Directly or not, and with any access.
bool derives_from(size_t record, size_t base, const Model& model);

}  // namespace infobind
