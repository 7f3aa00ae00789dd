#pragma once

#include <string>
#include <vector>

#include "generator/bind/members/member_path.h"
#include "generator/bind/written/written_binder.h"

namespace infobind {

// Plans the accessors of struct fields and of globals.
class MemberBinder {
 public:
  MemberBinder(const BindContext& context, CrossingPlanner& crossings, Linkage& linkage,
               RoutineBinder& routines, WrittenBinder& written)
      : context_(context),
        crossings_(crossings),
        linkage_(linkage),
        routines_(routines),
        written_(written) {}

  // Adds the accessors and the layout to the record's class.
  void bind_fields(size_t record);

  // A global or a static member. Throws Unbindable.
  void bind_variable(const Variable& variable, const Info& rule, JavaClass& java);

 private:
  void add_fields(const Record& record, const MemberPath& parent, MemberOwner& owner);
  void add_fields(const std::vector<Field>& fields, bool is_sequence, const MemberPath& parent,
                  MemberOwner& owner);
  void add_member(const Type& type, MemberPath path, MemberOwner& owner);
  void add_array(const Type& type, MemberPath path, MemberOwner& owner);
  void add_value(const Type& type, const MemberPath& path, MemberOwner& owner);
  void add_pointer_elements(const Type& type, const MemberPath& path, MemberOwner& owner);
  void add_accessor(Accessor accessor, const NativeValue& value, const MemberPath& path,
                    MemberOwner& owner);
  void add_natives(Accessor& accessor, const NativeValue& value, const MemberPath& path,
                   const MemberOwner& owner);
  // With the receiver and the indices.
  NativeFunction start_native(const char* verb, const MemberPath& path, const MemberOwner& owner);
  bool needs_glue(const Type& type, const MemberOwner& owner) const;
  Crossing cross(const Type& type, Site::Use use, const MemberPath& path, const MemberOwner& owner);
  bool is_flattened(const Type& type) const;
  int64_t size_of(const Type& type) const;

  const BindContext& context_;
  CrossingPlanner& crossings_;
  Linkage& linkage_;
  RoutineBinder& routines_;
  WrittenBinder& written_;
};

}  // namespace infobind
