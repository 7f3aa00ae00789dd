#pragma once

#include <map>
#include <string>

#include "generator/bind/classes/class_registry.h"
#include "generator/bind/link/linkage.h"

namespace infobind {

// Adds the natives that generated Java calls for its own ends, each once. Every method returns the
// native's name, or throws Unbindable.
class HelperNatives {
 public:
  HelperNatives(ClassRegistry& classes, Linkage& linkage, UniqueNames& native_names, Plan& plan)
      : classes_(classes), linkage_(linkage), native_names_(native_names), plan_(plan) {}

  // These give the address of an infobind_hook.
  std::string deleter(const std::string& type, std::shared_ptr<const Subclass> subclass = nullptr);
  std::string array_deleter(const std::string& type);
  std::string sharer(const std::string& shared_pointer);

  // From the address of one class to that of another. `cast` is such as "static_cast".
  std::string cast(const std::string& cast, const Record& from, const Record& to);

  JavaClass& helper_class();

 private:
  std::string add(const std::string& name, NativeFunction native,
                  const std::vector<Symbol>& uses = {});

  ClassRegistry& classes_;
  Linkage& linkage_;
  UniqueNames& native_names_;
  Plan& plan_;
  std::map<std::string, std::string> names_;
};

}  // namespace infobind
