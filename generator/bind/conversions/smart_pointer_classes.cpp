#include "generator/bind/conversions/smart_pointer_classes.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/model/standard_library.h"

namespace infobind {
namespace {

// Whether Java finds the members of this class through its casts, or can be made to.
bool can_be_extended(size_t index, const BindContext& context) {
  const Record& record = context.model.records[index];
  const RecordClass& entry = context.records.at(index);
  return context.classes.facts_of(entry.qualified_name).knows_size && !is_standard(record) &&
         smart_pointer_base(record, context.model) == nullptr &&
         (entry.generated != nullptr || (record.is_class && !record.abilities.is_final));
}

class SmartPointerClass {
 public:
  SmartPointerClass(size_t record, size_t held, const BindContext& context)
      : context_(context),
        index_(record),
        record_(context.model.records[record]),
        java_(*context.records.at(record).generated),
        facts_(context.classes.facts_of(java_)),
        held_(context.records.at(held)) {}

  void extend(const Record& standard_base, HelperNatives& helpers, FunctionBinder& functions) {
    facts_.base = held_.qualified_name;
    try {
      require_agreement();
      add_copy_constructor(functions);
      java_.as<PointerClass>().upcast = {facts_.base, helpers.held(record_, standard_base)};
    } catch (const Unbindable& why) {
      facts_.base = java_.base;
      context_.report.omitted("base", record_.qualified_name, record_, why);
      return;
    }
    java_.base = facts_.base;
    java_.as<PointerClass>().is_smart_pointer = true;
    if (held_.generated != nullptr) held_.generated->as<PointerClass>().layout->may_be_base = true;
    report_hidden_methods();
  }

 private:
  static bool is_method(const std::string& signature) { return !signature.starts_with("<init>"); }

  void require_agreement() const {
    for (const auto& [signature, method] : facts_.methods) {
      if (!is_method(signature) ||
          !context_.classes.shared().conflicts(java_.qualified_name, signature, method)) {
        continue;
      }
      throw Unbindable(SkipCode::Hidden,
                       fmt::format("it cannot stand for its object, whose class has another {}; "
                                   "a rule with @SharedPtr or @UniquePtr gives the object itself",
                                   signature));
    }
  }

  // Otherwise Java would copy one through the constructor that takes over a plain pointer.
  void add_copy_constructor(FunctionBinder& functions) const {
    const auto takes = [&](const std::string& java_class) {
      return facts_.methods.contains(java_signature("<init>", {{pointer_type(java_class)}}));
    };
    std::vector<std::string> above = context_.classes.shared().lineage_of(facts_.base);
    std::erase(above, kPointerClass);
    if (!takes(java_.qualified_name) && std::ranges::any_of(above, takes))
      functions.bind_conversion({index_, index_});
  }

  void report_hidden_methods() const {
    for (const auto& [signature, method] : facts_.methods) {
      const TakenMethod* hidden =
          context_.classes.shared().inherited(java_.qualified_name, signature);
      if (hidden == nullptr || !hidden->meaning || !is_method(signature)) continue;
      context_.report.omitted(
          "inherited", record_.qualified_name + "->" + hidden->meaning->name, record_,
          {SkipCode::Hidden,
           fmt::format("the smart pointer's own {} hides its object's", signature)});
    }
  }

  const BindContext& context_;
  size_t index_;
  const Record& record_;
  JavaClass& java_;
  ClassFacts& facts_;
  const RecordClass& held_;
};

}  // namespace

void extend_held_classes(const BindContext& context, HelperNatives& helpers,
                         FunctionBinder& functions) {
  for (size_t i = 0; i < context.model.records.size(); ++i) {
    const JavaClass* java = context.records.at(i).generated;
    const Record* base = smart_pointer_base(context.model.records[i], context.model);
    if (java == nullptr || base == nullptr || java->base != kPointerClass ||
        overrides_of(*java) != nullptr ||
        !context.classes.facts_of(java->qualified_name).written_methods.empty()) {
      continue;
    }
    const Type& held = core_of(*base->arguments.front());
    if (held.kind == Type::Kind::Record && can_be_extended(held.record, context))
      SmartPointerClass(i, held.record, context).extend(*base, helpers, functions);
  }
}

}  // namespace infobind
