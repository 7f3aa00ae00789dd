#pragma once

#include <unordered_map>
#include <vector>

#include "generator/parse/parse_request.h"
#include "generator/parse/translation_unit.h"

namespace infobind {

// The files of a translation unit, and which of them belong to the library.
class HeaderSet {
 public:
  HeaderSet(const TranslationUnit& unit, const ParseRequest& request);

  // Index 0 stands for what is in no header.
  const std::vector<Header>& headers() const { return headers_; }
  size_t index_of(CXFile file) const;
  bool is_bound(CXFile file) const { return headers_[index_of(file)].is_bound; }
  // The files that rules may edit: all but the system's, unless those are bound.
  std::vector<CXFile> editable_files() const;

 private:
  struct Inclusion {
    size_t from;
    size_t to;
    std::string name;
    bool is_quoted;
  };

  size_t add(CXFile file);
  bool is_followed(const Inclusion& inclusion, const std::vector<size_t>& listed) const;

  std::vector<Header> headers_{1};
  std::vector<CXFile> files_{nullptr};
  std::vector<bool> is_system_{true};
  std::unordered_map<CXFile, size_t> indices_;
};

}  // namespace infobind
