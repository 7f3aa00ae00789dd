#include "generator/bind/members/cast_binder.h"

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {

void CastBinder::bind(size_t record) {
  const ClassRegistry::RecordClass& entry = classes_.of_record(record);
  JavaClass& java = *entry.generated;
  if (is_set(entry.rule->upcast)) add_view(record, record);
  for (const Base& base : entry.bases) {
    const ClassRegistry::RecordClass& above = classes_.of_record(base.record);
    if (above.qualified_name != java.base) add_view(record, base.record);
    // A hand-written superclass may well extend the class of the first base.
    const bool is_first = &base == &entry.bases.front() && !contains(entry.flattened, base.record);
    if (is_first && !base.is_at_start) {
      java.upcast = {above.qualified_name, helpers_.cast("static_cast", model_.records[record],
                                                         model_.records[base.record])};
    }
  }
  add_downcasts(record);
}

void CastBinder::add_view(size_t record, size_t base) {
  JavaClass& java = *classes_.of_record(record).generated;
  const std::string& base_class = classes_.of_record(base).qualified_name;
  Draft draft;
  draft.routine.name = "as" + capitalized(simple_name(base_class));
  draft.routine.order = java.order;
  draft.routine.doc.lines = {"Returns this object as one of its bases."};
  draft.location = model_.records[record].location;
  const std::string self = draft.set_receiver(java, model_.records[record].spelling);
  draft.set_result(
      {{Carrier::Address, NativeValue::Passing::Referent, model_.records[base].spelling},
       {{pointer_type(base_class), JavaValue::Transfer::Base}},
       {},
       {}});
  draft.expand("static_cast<" + model_.records[base].spelling + "&>(" + self + ")");
  routines_.try_add(java, std::move(draft));
}

void CastBinder::add_downcasts(size_t record) {
  std::vector<Base> ancestors = classes_.of_record(record).bases;
  for (size_t i = 0; i < ancestors.size(); ++i) {
    for (Base base : classes_.of_record(ancestors[i].record).bases) {
      if (std::ranges::count(ancestors, base.record, &Base::record) > 0) continue;
      base.is_at_start &= ancestors[i].is_at_start;
      base.is_virtual |= ancestors[i].is_virtual;
      ancestors.push_back(base);
    }
  }
  if (std::ranges::all_of(ancestors, &Base::is_at_start)) return;
  for (const Base& base : ancestors) {
    BaseCast cast{classes_.of_record(base.record).qualified_name, ""};
    try {
      if (!base.is_at_start) {
        cast.helper = helpers_.cast(base.is_virtual ? "dynamic_cast" : "static_cast",
                                    model_.records[base.record], model_.records[record]);
      }
    } catch (const Unbindable&) {
      cast.is_impossible = true;
    }
    classes_.of_record(record).generated->downcasts.push_back(std::move(cast));
  }
}

}  // namespace infobind
