#include "generator/bind/written/written_binder.h"

#include <fmt/core.h>

#include <limits>

#include "generator/bind/classes/written_classes.h"
#include "generator/bind/written/written_callback.h"
#include "generator/bind/written/written_layout.h"
#include "generator/bind/written/written_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using MemberKind = WrittenMember::Kind;

void require_supported(const WrittenMember& member) {
  std::vector<Annotation> annotations = member.type.annotations;
  for (const WrittenParameter& parameter : member.parameters)
    append(annotations, parameter.type.annotations);
  for (const Annotation& annotation : annotations) {
    if (role_of(annotation) == AnnotationRole::Unsupported)
      throw Unbindable(SkipCode::InvalidJavaText, "@" + annotation.name + " is not supported");
  }
}

WrittenForm form_of(const WrittenMember& member, bool is_in_own_file) {
  WrittenForm form{.head = is_in_own_file ? member.top_level_text : member.text,
                   .tail = member.tail};
  for (const WrittenMember& one : member.members) {
    if (one.kind != MemberKind::Constructor) continue;
    form.has_constructor = true;
    form.has_plain_constructor |= one.parameters.empty();
    form.has_cast_constructor |=
        one.parameters.size() == 1 && simple_name(one.parameters[0].type.type) == "Pointer";
  }
  return form;
}

bool has_same_signature(const WrittenMember& a, const WrittenMember& b) {
  const auto type_of = [](const WrittenParameter& parameter) { return parameter.type.type; };
  return a.name == b.name && std::ranges::equal(a.parameters, b.parameters, {}, type_of, type_of);
}

}  // namespace

Location WrittenBinder::place_of(const WrittenMember& member, const Origin& origin) {
  return origin.rule != nullptr ? origin.rule->location
                                : Location{origin.file->path, member.line, 1};
}

size_t WrittenBinder::order_of(const WrittenMember& member,
                               const std::vector<WrittenMember>& members, const Origin& origin) {
  return origin.rule != nullptr ? origin.replaced.order
                                : static_cast<size_t>(&member - members.data());
}

void WrittenBinder::attempt(const WrittenMember& member, const Origin& origin,
                            const std::function<void()>& bind) {
  try {
    require_supported(member);
    bind();
  } catch (const Unbindable& why) {
    tools_.context.diagnostics.error(
        place_of(member, origin),
        fmt::format("{}'{}' cannot be bound: {}",
                    origin.rule != nullptr ? place_of_text(*origin.rule) + ": " : "", member.name,
                    why.reason));
  }
}

void WrittenBinder::bind(const Info& rule, JavaClass& java, const Declaration& replaced) {
  if (!done_.insert(java.qualified_name + " " + *rule.java_text).second) return;
  std::set<std::string>& packages = plan_.written_imports.packages;
  packages.insert({"java.nio", "org.infobind"});
  // With a file for each class, the text may mention any of them.
  for (const JavaClass& other : plan_.classes) {
    const std::string package = qualifier_of(other.qualified_name);
    if (other.outer.empty() && !package.empty()) packages.insert(package);
  }
  const std::vector<WrittenMember>& members = tools_.context.rules.members_of(rule);
  const Origin origin{&rule, nullptr, replaced};
  std::vector<JavaClass*> added;
  add_classes(members, origin, &java, added);
  complete(added);
  add_members(members, origin, java);
}

void WrittenBinder::bind_files() {
  std::vector<JavaClass*> added;
  for (const WrittenFile& file : tools_.context.rules.written().files) {
    if (file.is_bound) add_classes(file.classes, {nullptr, &file}, nullptr, added);
  }
  complete(added);
}

JavaClass& WrittenBinder::class_for(const WrittenMember& member, const Origin& origin,
                                    const JavaClass* outer) {
  ClassTable& classes = tools_.context.classes;
  const std::string scope = outer != nullptr ? outer->qualified_name : origin.file->package;
  const std::string& replaced = origin.replaced.qualified_name;
  // The class of a file or a global rule, and one that replaces a C++ class, have their names
  // already.
  JavaClass* java = classes.generated(
      replaced.empty() ? qualify(scope, member.name) : classes.find_by_type(replaced).value_or(""));
  if (java != nullptr && java->is<WrittenClass>() && !classes_.contains(java)) return *java;
  const bool is_at_top = outer != nullptr && outer->is<GlobalClass>() && !replaced.empty();
  return declare_written_class(member, is_at_top ? "" : scope, classes);
}

void WrittenBinder::add_classes(const std::vector<WrittenMember>& members, const Origin& origin,
                                const JavaClass* outer, std::vector<JavaClass*>& added) {
  for (const WrittenMember& member : members) {
    if (member.kind != MemberKind::Class) continue;
    JavaClass& java = class_for(member, origin, outer);
    java.order = order_of(member, members, origin);
    const bool is_wrapped = java.written && java.written->is_wrapped;
    java.written = form_of(member, origin.rule != nullptr && java.outer.empty());
    java.written->is_wrapped = is_wrapped;
    if (origin.file != nullptr) java.written->file = origin.file->qualified_name;
    classes_[&java] = {&member, origin};
    added.push_back(&java);
    add_classes(member.members, origin, &java, added);
  }
}

void WrittenBinder::complete(const std::vector<JavaClass*>& added) {
  ClassTable& classes = tools_.context.classes;
  for (JavaClass* java : added) {
    const Class& entry = classes_.at(java);
    const std::string& name = entry.written->type.type;
    if (name.empty() || simple_name(name) == "Object") continue;
    const std::string base = written_java_type(name, *java, classes).name;
    // javac reports a cycle.
    if (!contains(classes.shared().lineage_of(base), java->qualified_name))
      classes.facts_of(*java).base = base;
  }
  // A signature needs the types of the classes, and those of the functions among them.
  const auto is_function = [&](const JavaClass* java) {
    return simple_name(classes_.at(java).written->type.type) == "FunctionPointer";
  };
  for (JavaClass* java : added) {
    if (!is_function(java)) choose_kind(*java);
  }
  for (JavaClass* java : added) choose_kind(*java);
  std::vector<JavaClass*> bases_first = added;
  std::ranges::stable_sort(bases_first, {}, [&](const JavaClass* java) {
    return classes.shared().lineage_of(java->qualified_name).size();
  });
  for (JavaClass* java : bases_first) add_virtuals(*java, classes_.at(java));
  for (JavaClass* java : added)
    add_members(classes_.at(java).written->members, classes_.at(java).origin, *java);
}

void WrittenBinder::choose_kind(JavaClass& java) {
  Class& entry = classes_.at(&java);
  const WrittenMember& written = *entry.written;
  if (std::exchange(entry.has_kind, true) || written.is_excluded) return;
  ClassTable& classes = tools_.context.classes;
  ClassFacts& facts = classes.facts_of(java);
  JavaClass* base = classes.generated(facts.base);
  if (classes_.contains(base)) choose_kind(*base);
  attempt(written, entry.origin, [&] {
    if (!written.value_type.empty()) {
      java.kind = EnumClass{written.value_type};
    } else if (simple_name(written.type.type) == "FunctionPointer") {
      make_function(java, entry);
    } else if (facts.type) {
      lay_out(written, java, tools_);
    }
  });
}

void WrittenBinder::make_function(JavaClass& java, Class& entry) {
  const WrittenMember& call = call_of(*entry.written);
  entry.call = &call;
  require_supported(call);
  if (call.type.has("Name")) {
    tools_.context.diagnostics.warning(
        place_of(call, entry.origin),
        fmt::format("the glue exports no C function '{}'; pass this callback to C++ as an argument",
                    cpp_name_of(call)));
  }
  if (is_c_signature(call)) return make_callback_class(call, java, tools_);
  java.kind = PointerClass{.is_constructible = false};
  WrittenOverrides functor(java, "", tools_);
  functor.add({&call, &java});
  functor.finish();
  tools_.context.classes.facts_of(java).type = named_type(overrides_of(java)->subclass->name);
}

void WrittenBinder::add_virtuals(JavaClass& java, Class& entry) {
  ClassTable& classes = tools_.context.classes;
  const ClassFacts& facts = classes.facts_of(java);
  if (!java.is<PointerClass>() || entry.call != nullptr) return;
  const std::vector<WrittenMember>& members = entry.written->members;
  for (const WrittenMember& member : members) {
    if (member.kind != MemberKind::Class && member.type.has("Virtual"))
      entry.virtuals.push_back({&member, &java});
  }
  const JavaClass* base = classes.generated(facts.base);
  const bool allocates = std::ranges::any_of(members, [](const WrittenMember& member) {
    return member.kind == MemberKind::Native &&
           (member.name == "allocate" || member.type.has("Allocator"));
  });
  if (const auto above = classes_.find(base); above != classes_.end()) {
    for (const WrittenVirtual& inherited : above->second.virtuals) {
      const auto hides_it = [&](const WrittenVirtual& own) {
        return has_same_signature(*own.method, *inherited.method);
      };
      if (std::ranges::none_of(entry.virtuals, hides_it)) entry.virtuals.push_back(inherited);
    }
  } else if (allocates && classes.facts_of(facts.base).is_virtualized) {
    tools_.context.diagnostics.warning(
        place_of(*entry.written, entry.origin),
        "in the objects that this class allocates, C++ calls only its own @Virtual methods");
  }
  // Without an allocator, its objects are those of its superclass.
  const bool has_own = !entry.virtuals.empty() && entry.virtuals.front().origin == &java;
  if (entry.virtuals.empty() || !(allocates || has_own)) return;

  std::string type = normalize_key(spell(*facts.type));
  if (type.starts_with("::")) type.erase(0, 2);
  WrittenOverrides overrides(java, type, tools_);
  for (const WrittenVirtual& method : entry.virtuals) {
    attempt(*method.method, classes_.at(method.origin).origin,
            [&] { entry.overrides[method.method] = overrides.add(method); });
  }
  attempt(*entry.written, entry.origin, [&] { overrides.finish(); });
  if (overrides_of(java) == nullptr) return;
  // The superclass's native would take this object for another's, and call back into Java.
  for (const WrittenVirtual& method : entry.virtuals) {
    const WrittenMember& member = *method.method;
    const auto replaces_it = [&](const WrittenMember& own) {
      return own.kind == MemberKind::Method && has_same_signature(own, member);
    };
    if (method.origin == &java) continue;
    if (std::ranges::any_of(members, replaces_it)) {
      tools_.context.diagnostics.error(
          place_of(*entry.written, entry.origin),
          fmt::format("'{}' overrides the @Virtual '{}' and has an allocator; move the override to "
                      "a subclass",
                      entry.written->name, member.name));
    } else if (member.kind == MemberKind::Native) {
      add_native({member, members, entry.origin.replaced, java}, entry.origin, java);
    }
  }
}

void WrittenBinder::add_members(const std::vector<WrittenMember>& members, const Origin& origin,
                                JavaClass& java) {
  for (const WrittenMember& member : members) {
    if (member.kind == MemberKind::Import) {
      plan_.written_imports.statements.insert(member.text);
    } else if (member.kind == MemberKind::Native) {
      add_native({member, members, origin.replaced, java}, origin, java);
    } else if (member.kind != MemberKind::Class) {
      WrittenText text{{}, member.text};
      text.order = order_of(member, members, origin);
      if (!member.name.empty())
        tools_.context.classes.facts_of(java).written_methods.insert(member.name);
      java.members.emplace_back(std::move(text));
      if (!member.type.has("Virtual") || (java.written && java.is<PointerClass>())) continue;
      if (overrides_of(java) == nullptr) {
        attempt(member, origin, [] {
          throw Unbindable(SkipCode::CannotOverride, "C++ would never call this @Virtual method");
        });
      }
    }
  }
}

void WrittenBinder::add_refusal(const WrittenMember& method, const std::string& message,
                                size_t order, JavaClass& java) {
  Refusal refusal{{}, method.signature, message};
  refusal.name = method.name;
  refusal.order = order;
  refusal.written = head_of_written(method);
  java.members.emplace_back(std::move(refusal));
}

void WrittenBinder::add_native(const WrittenNative& native, const Origin& origin, JavaClass& java) {
  const WrittenMember& method = native.method;
  const auto found = classes_.find(&java);
  const Class none;
  const Class& entry = found != classes_.end() ? found->second : none;
  std::optional<WrittenOverride> override;
  if (const auto planned = entry.overrides.find(&method); planned != entry.overrides.end())
    override = planned->second;
  // Its class, or its part in C++'s subclass, has had the error.
  if ((entry.call != nullptr && java.is<WrittenClass>()) ||
      (!entry.virtuals.empty() && method.type.has("Virtual") &&
       (!override || overrides_of(java) == nullptr))) {
    return;
  }
  const size_t order = override && override->origin != &java
                           ? std::numeric_limits<size_t>::max()
                           : order_of(method, native.siblings, origin);
  Declaration declaration;
  declaration.qualified_name = java.qualified_name + "." + method.name;
  declaration.location = place_of(method, origin);

  attempt(method, origin, [&] {
    if (&method == entry.call) {
      if (!java.is<CallbackClass>())
        add_refusal(method, "only C++ can call this function object", order, java);
    } else if (java.is<CallbackClass>()) {
      AddressAccessor accessor = address_accessor(method);
      accessor.order = order;
      java.members.emplace_back(std::move(accessor));
    } else if (method.name == "allocateArray" && java.written && overrides_of(java) != nullptr &&
               overrides_of(java)->is_abstract) {
      add_refusal(method, "there can be no array of an abstract class", order, java);
    } else {
      Draft draft = draft_written(native, override, tools_);
      draft.routine.order = order;
      draft.location = declaration.location;
      const auto takes_callback = [&](const Crossing& parameter) {
        const JavaClass* own = tools_.context.classes.generated(parameter.forms.front().type.name);
        return own != nullptr &&
               (own->is<CallbackClass, CallbackAlias>() || overrides_of(*own) != nullptr);
      };
      if (method.type.has("CriticalRegion") &&
          (std::ranges::any_of(draft.parameters, takes_callback) || !draft.pin_arrays())) {
        tools_.context.diagnostics.warning(draft.location, why_not_critical(method.name));
      }
      tools_.routines.add(java, draft);
    }
    if (origin.file != nullptr) tools_.context.report.bound("native", declaration);
  });
}

}  // namespace infobind
