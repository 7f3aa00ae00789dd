#include "generator/bind/classes/record_classes.h"

namespace infobind {

JavaClass* RecordClasses::home_of(const Declaration& declaration) const {
  if (!declaration.parent) return rules_.is_ours(declaration) ? &global_ : nullptr;
  const RecordClass& parent = entries_[*declaration.parent];
  return parent.names.empty() ? home_of(model_.records[*declaration.parent]) : parent.generated;
}

std::string RecordClasses::outer_of(const Declaration& declaration) const {
  const JavaClass* home = declaration.parent ? home_of(declaration) : nullptr;
  return home == nullptr || home->is<GlobalClass>() ? "" : home->qualified_name;
}

int64_t extra_alignment(const Record& record) {
  constexpr int64_t kMallocAlignment = 16;
  return record.alignment > kMallocAlignment ? record.alignment : 0;
}

}  // namespace infobind
