#pragma once

#include <string>
#include <vector>

#include "generator/bind/function_binder.h"

namespace infobind {

// Plans the accessors of struct fields and of globals.
class MemberBinder {
 public:
  MemberBinder(const Model& model, Rules& rules, const ClassRegistry& classes,
               CrossingPlanner& crossings, UniqueNames& native_names, Report& report)
      : model_(model),
        rules_(rules),
        classes_(classes),
        crossings_(crossings),
        native_names_(native_names),
        report_(report) {}

  // Adds the accessors and the layout to the record's class.
  void bind_fields(size_t record);

  // Throws Unbindable. The natives are not linked yet.
  std::vector<Accessor> bind_global(const Variable& variable, const Info& rule);

 private:
  // What all members of one struct or global share, and the accessors so far.
  struct Owner {
    // Null for a global.
    JavaClass* java = nullptr;
    std::vector<std::string> scopes;
    bool is_immutable = false;
    bool is_bean = false;
    UniqueNames names;
    std::vector<Accessor> accessors;
  };

  // The way from the owner to a member.
  struct Path {
    const Declaration* declaration = nullptr;
    MemberHead head;
    std::string designator;
    // The same in C, with a parameter for each index.
    std::string expression;
    std::vector<Dimension> dimensions;
    bool is_const = false;
    bool is_volatile = false;
    bool is_bit_field = false;
    // Nothing follows it in the struct, so an array of one element may run on.
    bool is_last = false;
  };

  void add_fields(const Record& record, const Path& parent, Owner& owner);
  void add_member(const Type& type, Path path, Owner& owner);
  void add_array(const Type& type, Path path, Owner& owner);
  void add_value(const Type& type, const Path& path, Owner& owner);
  void add_pointer_elements(const Type& type, const Path& path, Owner& owner);
  void add_accessor(Accessor accessor, const NativeValue& value, const Path& path, Owner& owner);
  NativeFunction native_for(NativeFunction::Action action, const Path& path, const Owner& owner);
  Crossing cross(const Type& type, Site::Use use, const Path& path, const Owner& owner);
  bool is_flattened(const Type& type) const;
  int64_t size_of(const Type& type) const;

  const Model& model_;
  Rules& rules_;
  const ClassRegistry& classes_;
  CrossingPlanner& crossings_;
  UniqueNames& native_names_;
  Report& report_;
};

}  // namespace infobind
