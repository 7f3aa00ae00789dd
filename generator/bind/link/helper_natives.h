#pragma once

#include <map>
#include <string>

#include "generator/bind/link/linkage.h"
#include "generator/plan/java_class.h"

namespace infobind {

// Adds the natives that generated Java calls for its own ends, each once. Every method returns the
// native's name, or throws Unbindable.
class HelperNatives {
 public:
  HelperNatives(JavaClass& natives_class, Linkage& linkage)
      : java_(natives_class), linkage_(linkage) {}

  // These give the address of an infobind_hook. `support` is the file that defines the type, if it
  // is one of the glue's own.
  std::string deleter(const TypePtr& type, Support support = Support::Objects);
  std::string deleter(const std::shared_ptr<const Subclass>& subclass);
  std::string array_deleter(const TypePtr& type);
  // `hook_name` is one of those in infobind_containers.h that look for something in a container.
  std::string finder(const std::string& hook_name, const TypePtr& container);
  std::string sharer(const TypePtr& shared_pointer);
  // From the address of one class to that of another.
  std::string cast(cpp::CastKind kind, const Record& from, const Record& to);
  // From the address of a class that is derived from `smart_pointer` to that of its object.
  std::string held(const Record& derived, const Record& smart_pointer);

  // Throws Unbindable if it does not compile. It adds nothing to the glue.
  void require_valid(const Subclass& subclass);

 private:
  // `subject` tells natives of one name apart.
  std::string add(const std::string& name, const std::string& subject, NativeFunction native,
                  const std::vector<Symbol>& uses = {});

  JavaClass& java_;
  Linkage& linkage_;
  std::map<std::pair<std::string, std::string>, std::string> names_;
};

}  // namespace infobind
