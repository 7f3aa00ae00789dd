#include "generator/bind/written/written_native.h"

#include <numeric>

#include "generator/bind/classes/written_classes.h"
#include "generator/bind/routines/override_planner.h"
#include "generator/bind/written/declared_functions.h"
#include "generator/bind/written/written_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// One way to understand a native.
struct Reading {
  Purpose purpose = Purpose::Call;
  // The C++ scope of a function or a variable that is no member of the receiver.
  std::string scope;
  // The function whose types settle what the annotations leave open.
  const Function* declared = nullptr;
};

bool is_setter(Purpose purpose) {
  return purpose == Purpose::Setter || purpose == Purpose::ValueSetter;
}

cpp::Expression indexed(cpp::Expression array, const cpp::Expressions& indices,
                        const std::string& function = "") {
  for (const cpp::Expression& index : indices)
    array = function.empty() ? cpp::element(array, index) : cpp::method(array, function, {index});
  return array;
}

class NativeDrafter {
 public:
  NativeDrafter(const WrittenNative& native, Reading reading,
                const std::optional<WrittenOverride>& override, const WrittenTools& tools)
      : method_(is_setter(reading.purpose) ? completed_setter(native) : native.method),
        java_(native.owner),
        type_(tools.context.classes.facts_of(java_.qualified_name).type),
        reading_(std::move(reading)),
        override_(override),
        tools_(tools) {
    Routine& routine = draft_.routine;
    routine.name = method_.name;
    routine.annotations = copied_annotations(method_.type);
    routine.written = head_of_written(method_);
    routine.is_static = contains(method_.modifiers, "static");
    draft_.callee.may_throw = !method_.type.has("NoException");
  }

  Draft draft() {
    const Purpose purpose = reading_.purpose;
    const bool allocates = purpose == Purpose::Allocator || purpose == Purpose::ArrayAllocator;
    if (type_ && !draft_.routine.is_static && !allocates)
      object_ = draft_.add_receiver(java_, type_);
    if (override_) is_peer_ = draft_.add_is_peer();
    for (size_t i = 0; i < method_.parameters.size(); ++i) add_parameter(i);
    if (allocates) {
      allocate();
    } else if (is_setter(purpose)) {
      store();
    } else {
      evaluate();
    }
    return std::move(draft_);
  }

 private:
  WrittenValue plan(const AnnotatedType& type, WrittenUse use, const Type* declared) const {
    return plan_written(type, use, override_ ? *override_->origin : java_, declared, tools_);
  }

  static TypePtr held_by_optional(const AnnotatedType& written, const WrittenValue& value) {
    const std::string given = written.value_of("Optional");
    if (value.type->kind != Type::Kind::Pointer || needs_code(value.crossing.native)) {
      throw Unbindable(SkipCode::InvalidJavaText, "@Optional is for a plain pointer to its value");
    }
    return given.empty() ? unqualified(*value.type->inner) : named_type(given);
  }

  void add_parameter(size_t index) {
    const WrittenParameter& parameter = method_.parameters[index];
    const AnnotatedType& written = parameter.type;
    const Function* declared = reading_.declared;
    WrittenValue value =
        plan(written, WrittenUse::Parameter,
             declared != nullptr ? declared->type->parameters[index].type.get() : nullptr);
    JavaValue& form = value.crossing.forms.front();
    form.type.is_varargs = parameter.is_varargs;
    use_class_of(form.type);
    const std::string fallback =
        written.argument("ByVal", "nullValue") + written.argument("ByRef", "nullValue");
    form.has_default = !fallback.empty();
    if (form.has_default && !value.crossing.native.is(Passing::Referent))
      throw Unbindable(SkipCode::InvalidJavaText, "'nullValue' is for an object that is not moved");

    cpp::Expression argument = draft_.add_parameter(parameter.name, value.crossing);
    if (!fallback.empty()) {
      const TypePtr type =
          written.has("ByVal") ? reference_to(with_const(*value.type->inner)) : value.type;
      argument = cpp::make(cpp::Conditional{cpp::raw(draft_.routine.parameter_names.back()),
                                            cpp::cast(type, argument),
                                            cpp::cast(type, cpp::grouped(cpp::name(fallback)))});
    } else if (written.has("Optional")) {
      const TypePtr held = held_by_optional(written, value);
      argument =
          cpp::call(cpp::make(cpp::Helper{
                        Support::Objects, "optional_of", {instance_of("std::optional", held)}}),
                    {cpp::cast(pointer_to(held), argument)});
    }
    arguments_.push_back(argument);
  }

  // The C++ class of a function object is generated, and must precede the wrapper.
  void use_class_of(const JavaType& type) {
    const JavaClass* own = tools_.context.classes.generated(type.name);
    const Overrides* overrides = own != nullptr && own->written ? overrides_of(*own) : nullptr;
    if (overrides != nullptr && overrides->subclass->base.empty()) use(overrides->subclass);
  }

  void use(const std::shared_ptr<const Subclass>& subclass) {
    std::shared_ptr<const Subclass>& used = draft_.wrapper().subclass;
    if (used && used != subclass) {
      throw Unbindable(SkipCode::UnsupportedSignature,
                       "it needs two classes that call Java through glue, and can have only one");
    }
    used = subclass;
  }

  void allocate() {
    if (!type_ || draft_.routine.is_static || method_.type.type != "void") {
      throw Unbindable(SkipCode::InvalidJavaText,
                       "an allocator is a void instance method of a Pointer class");
    }
    const size_t count = arguments_.size();
    if (reading_.purpose == Purpose::ArrayAllocator) {
      allocate_array();
    } else {
      allocate_one();
    }
    draft_.routine.role = Routine::Role::Allocator;
    for (size_t i = 0; i < count; ++i) {
      draft_.lifetimes.retentions.push_back({.holder = ownership::kReceiver,
                                             .source = ownership::argument(i),
                                             .why = "a constructor may store it"});
    }
  }

  void allocate_array() {
    if (arguments_.size() != 1 || !draft_.parameters[0].forms[0].is<transfer::Number>()) {
      throw Unbindable(SkipCode::InvalidJavaText, "it must take one number, the array's size");
    }
    draft_.parameters[0].forms[0].transfer = transfer::ArraySize{};
    transfer::Owned owned{{}, true};
    if (!method_.type.has("NoDeallocator")) owned.deleter = tools_.helpers.array_deleter(type_);
    draft_.construct(cpp::make(cpp::NewArray{type_, arguments_[0]}), owned);
  }

  void allocate_one() {
    const Overrides* overrides = java_.written ? overrides_of(java_) : nullptr;
    const bool has_factory = method_.type.has("Name");
    TypePtr type = type_;
    if (overrides != nullptr) {
      if (has_factory) {
        throw Unbindable(SkipCode::CannotOverride,
                         "C++ would never call Java's overrides in an object from a factory");
      }
      use(overrides->subclass);
      type = named_type(overrides->subclass->name);
      const cpp::Expression peer = draft_.add_new_peer();
      arguments_.insert(arguments_.begin(), overrides->subclass->base.empty()
                                                ? peer
                                                : cpp::call(Support::Upcalls, "peer", {peer}));
    }
    cpp::Expression object = has_factory ? cpp::call(cpp::name(cpp_name_of(method_)), arguments_)
                                         : cpp::new_object(type, arguments_);
    if (method_.type.has("SharedPtr")) {
      object = cpp::make(cpp::Temporary{instance_of("std::shared_ptr", type), {object}});
      return draft_.construct(cpp::call(Support::Objects, "box_shared", {object}),
                              transfer::Shared{});
    }
    if (has_factory && method_.type.has("UniquePtr")) object = cpp::method(object, "release");
    transfer::Owned owned;
    if (!method_.type.has("NoDeallocator")) {
      owned.deleter = overrides != nullptr ? tools_.helpers.deleter(overrides->subclass)
                                           : tools_.helpers.deleter(type);
    }
    draft_.construct(cpp::cast(pointer_to(type), object, cpp::CastKind::Static), owned);
  }

  // The first arguments of an @Index lead from the receiver to the object that the rest are for.
  void follow_index() {
    if (!method_.type.has("Index")) return;
    const std::string given = method_.type.value_of("Index");
    const long count = given.empty() ? 1 : std::strtol(given.c_str(), nullptr, 10);
    if (!object_ || count < 0 || count > std::ssize(arguments_)) {
      throw Unbindable(SkipCode::InvalidJavaText,
                       "@Index needs an instance method with a parameter for each index");
    }
    object_ = indexed(object_, {arguments_.begin(), arguments_.begin() + count},
                      method_.type.argument("Index", "function"));
    arguments_.erase(arguments_.begin(), arguments_.begin() + count);
  }

  cpp::Expression named() const {
    const std::string name = cpp_name_of(method_);
    if (object_) return cpp::member(object_, name);
    const bool is_whole = reading_.scope.empty() || name.starts_with("::");
    return cpp::name(is_whole ? name : reading_.scope + "::" + name);
  }

  // The second text of a @Name follows the arguments.
  cpp::Expression with_suffix(const cpp::Expression& expression) const {
    const Annotation* name = method_.type.find("Name");
    const bool has_suffix = name != nullptr && name->strings.size() > 1;
    return has_suffix ? cpp::make(cpp::Suffix{expression, name->strings[1]}) : expression;
  }

  // What a getter reads and a setter writes.
  cpp::Expression place() {
    follow_index();
    if (reading_.purpose == Purpose::Getter || reading_.purpose == Purpose::Setter)
      return with_suffix(indexed(named(), arguments_));
    if (!object_) {
      throw Unbindable(SkipCode::InvalidJavaText,
                       "only an instance method of a Pointer class has a value to access");
    }
    if (method_.type.has("Index") || arguments_.empty())
      return indexed(object_, arguments_, method_.type.argument("Index", "function"));
    return indexed(cpp::address_of(object_), arguments_);
  }

  void store() {
    if (arguments_.empty()) throw Unbindable(SkipCode::InvalidJavaText, "a setter needs a value");
    const cpp::Expression value = arguments_.back();
    arguments_.pop_back();
    std::vector<size_t> index(arguments_.size());
    std::iota(index.begin(), index.end(), 0);
    draft_.wrapper().work = cpp::assign(place(), value);
    if (draft_.parameters.back().native.is(Passing::Direct)) {
      draft_.lifetimes.retentions.push_back(
          {.holder = draft_.routine.receiver ? ownership::kReceiver : ownership::kProcess,
           .source = ownership::argument(index.size()),
           .index = index,
           .why = "it is stored there"});
    }
    if (method_.type.type == "void") return;
    if (draft_.routine.is_static ||
        simple_name(method_.type.type) != simple_name(java_.qualified_name))
      throw Unbindable(SkipCode::InvalidJavaText, "a setter returns nothing, or its own object");
    draft_.routine.role = Routine::Role::Chaining;
  }

  cpp::Expression call() {
    follow_index();
    // Its name may be that of a macro.
    std::ranges::transform(arguments_, arguments_.begin(), cpp::grouped);
    cpp::Expression plain = cpp::call(named(), arguments_);
    if (!override_) return with_suffix(plain);
    const std::shared_ptr<const Subclass>& subclass = overrides_of(java_)->subclass;
    use(subclass);
    cpp::Expression own = own_body_call(subclass->name, override_->index, is_peer_, arguments_);
    const Function* declared = override_->declared;
    if (declared != nullptr && declared->access != Visibility::Public) return own;
    return cpp::make(cpp::Conditional{is_peer_, own, plain});
  }

  void evaluate() {
    const bool is_call = reading_.purpose == Purpose::Call;
    const Function* declared = reading_.declared;
    WrittenValue result =
        plan(method_.type, is_call ? WrittenUse::Result : WrittenUse::GetterResult,
             declared != nullptr ? declared->type->inner.get() : nullptr);
    cpp::Expression work = cpp::grouped(is_call ? call() : place());
    if (method_.type.has("Optional")) {
      const TypePtr held = held_by_optional(method_.type, result);
      JavaValue& form = result.crossing.forms.front();
      if (form.type.form != JavaType::Form::Pointer)
        throw Unbindable(SkipCode::InvalidJavaText, "an @Optional result needs a Pointer class");
      form.transfer = transfer::Owned{tools_.helpers.deleter(held)};
      work =
          cpp::call(cpp::make(cpp::Helper{Support::Objects, "copy_unless_empty", {held}}), {work});
    }
    draft_.set_result(std::move(result.crossing));
    draft_.lifetimes.is_part = method_.type.has("ByRef") && draft_.routine.receiver;
    draft_.wrapper().work = work;
  }

  const WrittenMember method_;
  const JavaClass& java_;
  // Null for a class that only groups natives.
  const TypePtr type_;
  const Reading reading_;
  const std::optional<WrittenOverride>& override_;
  const WrittenTools& tools_;
  Draft draft_;
  cpp::Expression object_;
  cpp::Expression is_peer_;
  cpp::Expressions arguments_;
};

std::vector<std::string> scopes_of(const WrittenNative& native, const ClassTable& classes) {
  const WrittenMember& method = native.method;
  const ClassFacts& facts = classes.facts_of(native.owner.qualified_name);
  if (method.type.has("Namespace"))
    return {scope_within(facts.type ? "" : facts.cpp_scope, method.type)};
  // As a key, it has no "struct" before it.
  if (facts.type) return {normalize_key(spell(*facts.type))};
  if (native.owner.is<GlobalClass>()) {
    const Declaration& replaced = native.replaced;
    return {cpp_name_of(method) == replaced.name ? scope_of(replaced.qualified_name) : ""};
  }
  // A class that only groups natives may be named after their C++ class or namespace.
  const std::string& scope = facts.cpp_scope;
  return {scope, (scope.empty() ? "" : scope + "::") + simple_name(native.owner.qualified_name)};
}

std::vector<const Function*> candidates_for(const WrittenNative& native, const Reading& reading,
                                            const BindContext& context) {
  const WrittenMember& method = native.method;
  const size_t count = method.parameters.size();
  const std::string name = cpp_name_of(method);
  const TypePtr& type = context.classes.facts_of(native.owner.qualified_name).type;
  if (reading.purpose == Purpose::Allocator && type)
    return declared_methods(*type, "", count, context.model);
  if (reading.purpose != Purpose::Call || method.type.has("Index")) return {};
  std::vector<const Function*> found = declared_functions(
      reading.scope.empty() ? name : reading.scope + "::" + name, count, context.model);
  if (type) append(found, declared_methods(*type, name, count, context.model));
  return found;
}

std::vector<Reading> readings_of(const WrittenNative& native, const BindContext& context) {
  std::vector<Reading> readings;
  for (const std::string& scope : scopes_of(native, context.classes)) {
    for (const Purpose purpose : purposes_of(native, context)) {
      const Reading plain{purpose, scope};
      readings.push_back(plain);
      for (const Function* declared : candidates_for(native, plain, context))
        readings.push_back({purpose, scope, declared});
    }
  }
  return readings;
}

}  // namespace

WrittenHead head_of_written(const WrittenMember& method) {
  return {method.kind == WrittenMember::Kind::Native ? method.text : "", method.modifiers,
          method.throws_clause, method.is_generic ? method.signature : "", method.result_variable};
}

Draft draft_written(const WrittenNative& native, const std::optional<WrittenOverride>& override,
                    const WrittenTools& tools) {
  const auto draft_of = [&](const Reading& reading) {
    return NativeDrafter(native, reading, override, tools).draft();
  };
  if (override) return draft_of({Purpose::Call, "", override->declared});
  // On a declared method, the generated class dispatches to it; see VirtualBinder.
  if (native.method.type.has("Virtual") &&
      (native.owner.written || overrides_of(native.owner) == nullptr)) {
    throw Unbindable(SkipCode::CannotOverride,
                     "@Virtual needs a hand-written Pointer class, or a generated one with a "
                     "'virtualize' rule; C++ would never call an override of this method");
  }
  const std::vector<Reading> readings = readings_of(native, tools.context);
  Draft likely = draft_of(readings.front());
  if (tools.routines.can_link(likely)) return likely;
  // All the others are tried, so that the compiler sees them in one round.
  std::optional<Draft> chosen;
  for (size_t i = 1; i < readings.size(); ++i) {
    try {
      Draft other = draft_of(readings[i]);
      if (tools.routines.can_link(other) && !chosen) chosen = std::move(other);
    } catch (const Unbindable&) {
      // The message is that of the likely reading.
      continue;
    }
  }
  return chosen ? std::move(*chosen) : std::move(likely);
}

}  // namespace infobind
