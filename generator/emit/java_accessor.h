#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/emit/java_imports.h"
#include "generator/plan/java_names.h"

namespace infobind {

// Such as {"int i", "int j"}.
std::vector<std::string> index_parameters(const Accessor& accessor);

// Writes the accessors of one class, and gathers the layout constants that they read.
class AccessorWriter {
 public:
  AccessorWriter(const JavaClass& owner, JavaImports& imports) : owner_(owner), imports_(imports) {}

  std::string write(const Accessor& accessor);

  // The declarations of the constants.
  std::string places() const;
  // "Link$." if they are in that nested class, or else "".
  std::string link_class() const;

 private:
  // Where a member is: an object, and an offset from it.
  struct Place {
    std::string holder;
    std::string offset;
  };

  std::string constant(const std::string& designator, const std::string& suffix,
                       const std::string& type, const std::string& value);
  std::vector<std::string> checked_indices(const Accessor& accessor);
  // The offset of this class within the receiver, which may be of a subclass.
  std::string own_offset();
  Place place_of(const Accessor& accessor);
  std::string size_of(const Accessor& accessor);
  std::vector<std::string> getter_body(const Accessor& accessor);
  std::vector<std::string> setter_body(const Accessor& accessor);
  std::vector<std::string> enter_array(const Accessor& accessor, Place& place);
  std::string compiled_call(const Accessor& accessor, const NativeFunction& native,
                            const std::string& value);
  std::string fields(const std::string& method, const Place& place,
                     const std::vector<std::string>& more);

  const JavaClass& owner_;
  JavaImports& imports_;
  UniqueNames names_;
  std::map<std::string, std::string> constants_;
  // Those of the class itself, and then of each class that is nested in it for more.
  std::vector<std::vector<std::string>> declarations_{1};
};

}  // namespace infobind
