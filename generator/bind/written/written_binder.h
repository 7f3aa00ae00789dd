#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "generator/bind/written/written_overrides.h"

namespace infobind {

// Adds the Java of javaText rules and of files to the plan, with glue for its native methods.
class WrittenBinder {
 public:
  WrittenBinder(const WrittenTools& tools, Plan& plan) : tools_(tools), plan_(plan) {}

  // Puts the rule's text into `java` in place of a declaration, once for all its overloads.
  void bind(const Info& rule, JavaClass& java, const Declaration& replaced);
  void bind_files();

 private:
  // Where some Java came from: a rule on a declaration, or else a file.
  struct Origin {
    const Info* rule = nullptr;
    const WrittenFile* file = nullptr;
    Declaration replaced{};
  };

  struct Class {
    const WrittenMember* written = nullptr;
    Origin origin{};
    bool has_kind = false;
    // For a FunctionPointer.
    const WrittenMember* call = nullptr;
    // Its own and those of its superclasses.
    std::vector<WrittenVirtual> virtuals{};
    std::map<const WrittenMember*, WrittenOverride> overrides{};
  };

  JavaClass& class_for(const WrittenMember& member, const Origin& origin, const JavaClass* outer);
  // A native may mention a class that comes after it, so all are known before any is bound.
  void add_classes(const std::vector<WrittenMember>& members, const Origin& origin,
                   const JavaClass* outer, std::vector<JavaClass*>& added);
  void complete(const std::vector<JavaClass*>& added);
  void choose_kind(JavaClass& java);
  void make_function(JavaClass& java, Class& entry);
  void add_virtuals(JavaClass& java, Class& entry);
  void add_members(const std::vector<WrittenMember>& members, const Origin& origin,
                   JavaClass& java);
  void add_native(const WrittenNative& native, const Origin& origin, JavaClass& java);
  void add_refusal(const WrittenMember& method, const std::string& message, size_t order,
                   JavaClass& java);

  static Location place_of(const WrittenMember& member, const Origin& origin);
  // In a file, members stay in their places.
  static size_t order_of(const WrittenMember& member, const std::vector<WrittenMember>& members,
                         const Origin& origin);
  // Makes an error of whatever `bind` cannot do.
  void attempt(const WrittenMember& member, const Origin& origin,
               const std::function<void()>& bind);

  WrittenTools tools_;
  Plan& plan_;
  std::set<std::string> done_;
  std::map<const JavaClass*, Class> classes_;
};

}  // namespace infobind
