#include "generator/bind/members/cast_binder.h"

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {

void CastBinder::bind(size_t record) {
  const RecordClass& entry = context_.records.at(record);
  JavaClass& java = *entry.generated;
  if (is_set(entry.rule->upcast)) add_view(record, record);
  for (const Base& base : entry.bases) {
    const RecordClass& above = context_.records.at(base.record);
    const Routine* view =
        above.qualified_name != java.base ? add_view(record, base.record) : nullptr;
    if (view != nullptr) add_routes(base.record, view->name, java.as<PointerClass>());
    // The cast is needed under a `base` rule too, whose class may extend that of the first base.
    const bool is_first = &base == &entry.bases.front() && !contains(entry.flattened, base.record);
    if (is_first && !base.is_at_start) {
      java.as<PointerClass>().upcast = {
          above.qualified_name, helpers_.cast(cpp::CastKind::Static, context_.model.records[record],
                                              context_.model.records[base.record])};
    }
  }
  add_downcasts(record);
}

const Routine* CastBinder::add_view(size_t record, size_t base) {
  JavaClass& java = *context_.records.at(record).generated;
  const std::string& base_class = context_.records.at(base).qualified_name;
  const std::string name = "as" + capitalized(simple_name(base_class));
  return routines_.add_extra(java, context_.model.records[record], name, [&](Draft& draft) {
    const TypePtr base_type = glue_type_of(context_.model.records[base]);
    draft.routine.doc.lines = {"Returns this object as one of its bases."};
    draft.set_result({{Carrier::Address, Passing::Referent, base_type},
                      {{pointer_type(base_class), transfer::Base{}}}});
    draft.wrapper().work =
        cpp::cast(reference_to(base_type),
                  draft.add_receiver(java, glue_type_of(context_.model.records[record])),
                  cpp::CastKind::Static);
  });
}

void CastBinder::add_routes(size_t base, const std::string& view, PointerClass& derived) const {
  const RecordClass& entry = context_.records.at(base);
  if (std::ranges::count(derived.routes, entry.qualified_name, &CastRoute::target) > 0) return;
  if (!standard_type(entry.qualified_name)) derived.routes.push_back({entry.qualified_name, view});
  for (const Base& above : entry.bases) add_routes(above.record, view, derived);
}

void CastBinder::add_downcasts(size_t record) {
  std::vector<Base> ancestors = context_.records.at(record).bases;
  for (size_t i = 0; i < ancestors.size(); ++i) {
    for (Base base : context_.records.at(ancestors[i].record).bases) {
      if (std::ranges::count(ancestors, base.record, &Base::record) > 0) continue;
      base.is_at_start &= ancestors[i].is_at_start;
      base.is_virtual |= ancestors[i].is_virtual;
      ancestors.push_back(base);
    }
  }
  if (std::ranges::all_of(ancestors, &Base::is_at_start)) return;
  for (const Base& base : ancestors) {
    BaseCast cast{context_.records.at(base.record).qualified_name};
    try {
      if (!base.is_at_start) {
        cast.helper =
            helpers_.cast(base.is_virtual ? cpp::CastKind::Dynamic : cpp::CastKind::Static,
                          context_.model.records[base.record], context_.model.records[record]);
      }
    } catch (const Unbindable& why) {
      cast.is_impossible = true;
      const Record& derived = context_.model.records[record];
      context_.report.omitted(
          "downcast",
          context_.model.records[base.record].qualified_name + " to " + derived.qualified_name,
          derived, why);
    }
    context_.records.at(record).generated->as<PointerClass>().downcasts.push_back(std::move(cast));
  }
}

}  // namespace infobind
