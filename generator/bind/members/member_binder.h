#pragma once

#include <string>
#include <vector>

#include "generator/bind/written/written_binder.h"

namespace infobind {

// Plans the accessors of struct fields and of globals.
class MemberBinder {
 public:
  MemberBinder(const Model& model, Rules& rules, const ClassRegistry& classes,
               CrossingPlanner& crossings, RoutineBinder& routines, WrittenBinder& written,
               Linkage& linkage, UniqueNames& native_names, Report& report)
      : model_(model),
        rules_(rules),
        classes_(classes),
        crossings_(crossings),
        routines_(routines),
        written_(written),
        linkage_(linkage),
        native_names_(native_names),
        report_(report) {}

  // Adds the accessors and the layout to the record's class.
  void bind_fields(size_t record);

  // A global or a static member. Throws Unbindable.
  void bind_variable(const Variable& variable, const Info& rule, JavaClass& java);

 private:
  // What all members of one struct or global share.
  struct Owner {
    JavaClass* java = nullptr;
    // Null for a field.
    const Variable* variable = nullptr;
    std::string cpp_type;
    // The fields are a base's, which only glue can find.
    bool is_inherited = false;
    std::vector<std::string> scopes;
    bool is_immutable = false;
    bool is_bean = false;
    UniqueNames names;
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
  // This one is in member_routines.cpp.
  void add_routines(const Type& type, const Path& path, const Owner& owner);
  std::string accessor_name_for(const Path& path, const Owner& owner,
                                const char* bean_prefix) const;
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
  RoutineBinder& routines_;
  WrittenBinder& written_;
  Linkage& linkage_;
  UniqueNames& native_names_;
  Report& report_;
};

}  // namespace infobind
