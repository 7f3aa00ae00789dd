#include "generator/bind/values/crossing.h"

#include <algorithm>

#include "generator/report/unbindable.h"

namespace infobind {

const JavaValue& Crossing::lasting_form() const {
  if (table) return *table;
  for (const JavaValue& form : forms) {
    if (!is_heap_data(form)) return form;
  }
  throw Unbindable(SkipCode::WrongJavaType,
                   "its rule lists only arrays and buffers, which last for one call");
}

const JavaValue* Crossing::form_for(const JavaType& type) const {
  const auto fits = [&](const JavaValue& form) {
    return canonical_name(form.type) == canonical_name(type);
  };
  if (table && fits(*table)) return &*table;
  if (whole && fits(*whole)) return &*whole;
  const auto found = std::ranges::find_if(forms, fits);
  return found == forms.end() ? nullptr : &*found;
}

Crossing void_crossing() { return {{}, {JavaValue{}}}; }

Crossing number_crossing(const JavaType& java, TypePtr type) {
  return {{carrier_for(java.name), Passing::Converted, std::move(type)}, {{java}}};
}

Crossing owned_crossing(const JavaType& java, TypePtr type, std::string deleter) {
  return {{Carrier::Address, Passing::Allocated, std::move(type)},
          {{java, transfer::Owned{std::move(deleter)}}}};
}

}  // namespace infobind
