#include "generator/bind/containers/collections.h"

#include "generator/model/standard_library.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Argument = ContainerWriter::Argument;
using Chain = ContainerWriter::Chain;
using Read = ContainerWriter::Read;
using Sibling = ContainerWriter::Sibling;
using Stored = ContainerWriter::Stored;
using Walk = ContainerApi::Walk;

// Each is empty for a method that was left out.
std::vector<JavaType> result_of(const Routine* method) {
  if (method == nullptr) return {};
  // These become type arguments, where a subclass will not do in place of a class.
  JavaValue result = method->overloads.front().result;
  if (!result.wider_class.empty()) result.type.name = result.wider_class;
  return {result.type};
}

std::vector<JavaType> argument_types_of(const Routine* method) {
  std::vector<JavaType> types;
  if (method == nullptr) return types;
  for (const Overload& overload : method->overloads)
    types.push_back(overload.parameters.back().type);
  return types;
}

// One of the operations of infobind_containers.h, which throw where C++ leaves a mistake undefined.
cpp::Expression checked(const char* name, cpp::Expressions arguments) {
  return cpp::call(Support::Containers, name, std::move(arguments));
}

class Collection {
 public:
  Collection(const BindContext& context, ContainerWriter& writer, bool is_constructible)
      : context_(context),
        writer_(writer),
        types_(
            context.records.at(static_cast<size_t>(&writer.record() - context.model.records.data()))
                .arguments),
        kind_(standard_template(writer.record().template_name)),
        is_constructible_(is_constructible) {}

  void add_all() {
    api_.is_constructible = has_method(writer_.java(), "<init>()");
    api_.takes_one_value = context_.rules.follows(&Info::vector_elements);
    writer_.method("size", size_crossing(), {}, cpp::method(self_, "size"));
    writer_.method("empty", truth_crossing(), {}, cpp::method(self_, "empty"));
    if (kind_ != Standard::Array) writer_.add_clear("clear");
    add_iterator();
    if (kind_ == Standard::Map) {
      add_map();
    } else if (kind_ == Standard::Set) {
      add_set();
    } else {
      add_sequence();
    }

    // A char pointer, unlike a string, may have no end.
    api_.has_text = std::ranges::none_of(types_, [](const TypePtr& type) {
      return type != nullptr && core_of(*type).kind == Type::Kind::Pointer;
    });
    if (api_.reads.size() == (kind_ == Standard::Map ? 2 : 1)) {
      writer_.java().as<PointerClass>().container = api_;
    }
  }

 private:
  bool has_method(const JavaClass& java, const std::string& signature) const {
    return context_.classes.facts_of(java).methods.contains(signature);
  }

  Argument element_argument() const { return {"value", Stored{types_[0]}}; }

  void add_iterator() {
    ContainerWriter iterator = writer_.add_iterator_class();
    const cpp::Expression place = cpp::method(self_, "element");
    iterator.method("increment", Chain{}, {}, cpp::make(cpp::Prefix{"++", place}));
    iterator.method("equals", truth_crossing(), {{"other", Sibling{&iterator}}},
                    cpp::method(self_, "equals", {cpp::value("other")}));
    const cpp::Expression element = cpp::dereference(place);
    if (kind_ == Standard::Map) {
      api_.walk = Walk::ByEntry;
      api_.reads =
          result_of(iterator.method("first", Read{types_[0]}, {}, cpp::member(element, "first")));
      append(api_.reads, result_of(iterator.method("second", Read{types_[1]}, {},
                                                   cpp::member(element, "second"))));
    } else {
      api_.walk = Walk::ByIterator;
      api_.reads = result_of(iterator.method("get", Read{types_[0]}, {}, element));
    }

    // Each of these returns the iterator that the container's own method of that name does.
    const auto add = [&](const char* name, const std::vector<Argument>& arguments,
                         cpp::Expressions passed) {
      writer_.method(name, ContainerWriter::NewIterator{&iterator}, arguments,
                     checked("cursor_at", {self_, cpp::method(self_, name, std::move(passed))}));
    };
    add("begin", {}, {});
    add("end", {}, {});
    if (kind_ == Standard::Array) return;
    const Argument given{"place", Sibling{&iterator}};
    const cpp::Expression own = cpp::method(cpp::value("place"), "of", {self_});
    add("erase", {given}, {cpp::method(own, "element")});
    if (kind_ == Standard::Map || kind_ == Standard::Set) return;
    add("insert", {given, element_argument()}, {cpp::member(own, "place"), value_});
  }

  void add_sequence() {
    const Read element{types_[0]};
    const cpp::Expression filled = checked("filled", {self_});
    writer_.method("front", element, {}, cpp::method(filled, "front"));
    writer_.method("back", element, {}, cpp::method(filled, "back"));
    if (kind_ != Standard::Array) {
      writer_.method("pop_back", Read{.type = types_[0], .is_taken = true}, {},
                     checked("pop_back", {self_}));
      api_.writes = argument_types_of(writer_.method("push_back", Chain{}, {element_argument()},
                                                     cpp::method(self_, "push_back", {value_})));
    }
    if (kind_ != Standard::Array && !api_.writes.empty()) {
      api_.can_swap = writer_.method("swap", void_crossing(),
                                     {{"other", Sibling{&writer_, Sibling::Use::Swapped}}},
                                     cpp::method(self_, "swap", {cpp::value("other")})) != nullptr;
    }
    if (kind_ == Standard::List) return;

    const Argument index{"i", size_crossing()};
    const cpp::Expression at_index = checked("at", {self_, cpp::value("i")});
    api_.walk = Walk::ByIndex;
    api_.reads = result_of(writer_.method("get", element, {index}, at_index));
    writer_.method("put", Chain{}, {index, element_argument()}, cpp::assign(at_index, value_));
    if (kind_ == Standard::Array) return;

    const Argument count{"n", size_crossing()};
    const bool resizes = writer_.method("resize", void_crossing(), {count},
                                        cpp::method(self_, "resize", {cpp::value("n")})) != nullptr;
    if (is_constructible_) writer_.constructor({count}, {cpp::value("n")});
    if (!resizes || api_.reads.empty()) return;
    add_second_index();
    add_pair_access();
  }

  void add_pair_access() {
    const Type& element = core_of(*types_[0]);
    const JavaClass* inner = context_.classes.generated(api_.reads[0].name);
    if (element.kind != Type::Kind::Record || inner == nullptr ||
        inner != context_.records.at(element.record).generated) {
      return;
    }
    if (const auto& api = inner->as<PointerClass>().container; api && api->pairs) {
      api_.pairs = api->pairs;
      ++api_.pairs->depth;
    }
    if (standard_template(context_.model.records[element.record].template_name) != Standard::Pair)
      return;
    PairAccess pairs;
    for (const Member& member : inner->members) {
      const auto* method = std::get_if<Routine>(&member);
      if (method == nullptr || (method->name != "first" && method->name != "second")) continue;
      const size_t index = method->name == "first" ? 0 : 1;
      if (method->parameter_names.empty()) {
        pairs.reads.at(index) = method->overloads.front().result.type;
      } else {
        pairs.writes.at(index) = argument_types_of(method);
      }
    }
    if (std::ranges::count(pairs.reads, JavaType::Form::Void, &JavaType::form) == 0)
      api_.pairs = std::move(pairs);
  }

  // For a vector of vectors.
  void add_second_index() {
    const JavaClass* inner = context_.classes.generated(api_.reads[0].name);
    if (inner == nullptr || !inner->is<PointerClass>()) return;
    const std::optional<ContainerApi>& api = inner->as<PointerClass>().container;
    if (!api || api->walk != Walk::ByIndex || api->writes.empty() || !api->inner_reads.empty() ||
        !has_method(*inner, "resize(long)")) {
      return;
    }
    api_.inner_reads = api->reads;
    for (const JavaType& type : api->writes) {
      if (has_method(*inner, java_signature("put", {{primitive_type("long")}, {type}}))) {
        api_.inner_writes.push_back(type);
      }
    }
  }

  void add_erase_and_contains(const std::string& name) {
    const cpp::Expression sought = cpp::value(name);
    const Argument key{name, Stored{types_[0], Stored::Use::Sought}};
    writer_.method("erase", void_crossing(), {{name, Stored{types_[0], Stored::Use::Erased}}},
                   cpp::method(self_, "erase", {sought}));
    writer_.method(
        "contains", truth_crossing(), {key},
        cpp::make(cpp::Infix{cpp::method(self_, "count", {sought}), "!=", cpp::name("0")}));
  }

  void add_set() {
    writer_.method("insert", void_crossing(), {element_argument()},
                   cpp::method(self_, "insert", {value_}));
    add_erase_and_contains("value");
    writer_.method("front", Read{types_[0]}, {},
                   cpp::dereference(cpp::method(checked("filled", {self_}), "begin")));
  }

  void add_map() {
    const Argument key{"key", Stored{types_[0]}};
    const cpp::Expression sought = cpp::value("key");
    const TypePtr& mapped = types_[1];
    // As in C++, a key that is missing is added, where the value has a default.
    const cpp::Expression existing = checked("existing", {self_, sought});
    if (may_have_default(*mapped)) {
      writer_.method("get", Read{mapped}, {key}, cpp::element(self_, sought), existing);
    } else {
      writer_.method("get", Read{mapped}, {key}, existing);
    }
    writer_.method("put", Chain{}, {key, {"value", Stored{mapped}}},
                   checked("put", {self_, sought, value_}));
    add_erase_and_contains(key.name);
  }

  bool may_have_default(const Type& type) const {
    if (core_of(type).kind != Type::Kind::Record) return true;
    const Record& record = context_.model.records[core_of(type).record];
    return !record.is_class || is_standard(record) || record.abilities.is_default_constructible;
  }

  const BindContext& context_;
  ContainerWriter& writer_;
  const std::vector<TypePtr>& types_;
  Standard kind_;
  bool is_constructible_;
  ContainerApi api_;
  cpp::Expression self_ = receiver_value();
  cpp::Expression value_ = cpp::value("value");
};

}  // namespace

void add_collection(const BindContext& context, ContainerWriter& writer, bool is_constructible) {
  Collection(context, writer, is_constructible).add_all();
}

}  // namespace infobind
