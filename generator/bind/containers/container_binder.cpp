#include "generator/bind/containers/container_binder.h"

#include <fmt/core.h>

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Argument = ContainerWriter::Argument;
using Chain = ContainerWriter::Chain;
using Read = ContainerWriter::Read;
using Stored = ContainerWriter::Stored;
using Walk = ContainerApi::Walk;

Crossing size_value() { return number_crossing("long", "unsigned long long"); }

Crossing truth() { return number_crossing("boolean", "bool"); }

Argument stored(const std::string& name, const TypePtr& type) { return {name, Stored{type}}; }

// The result of a method, if it was added, and the types of its last argument.
std::vector<JavaType> result_of(std::vector<JavaType> types) {
  types.resize(std::min<size_t>(types.size(), 1));
  return types;
}

std::vector<JavaType> arguments_of(std::vector<JavaType> types) {
  if (!types.empty()) types.erase(types.begin());
  return types;
}

}  // namespace

void ContainerBinder::bind(size_t index) {
  const Record& record = model_.records[index];
  const ClassRegistry::RecordClass& entry = classes_.of_record(index);
  if (!is_container(record) || entry.generated == nullptr || !bound_.insert(index).second) return;
  for (const TypePtr& argument : record.arguments) {
    if (argument != nullptr && core_of(*argument).kind == Type::Kind::Record)
      bind(core_of(*argument).record);
  }
  JavaClass& java = *entry.generated;
  java.doc.lines = {record.qualified_name};
  const Site site{Site::Use::Parameter, "element",       java.qualified_name,
                  record.order,         record.location, true};
  Container container{record,
                      standard_template(record.template_name),
                      site,
                      !is_set(entry.rule->purify),
                      {java, record.spelling, site, crossings_, routines_, helpers_},
                      {}};
  ContainerWriter& writer = container.writer;
  // Its own constructor with no arguments comes before the usual one.
  if (container.kind == Standard::Function) add_function(container);
  if (container.is_constructible) {
    container.api.is_constructible = !writer.constructor({}, "()").empty();
    if (record.abilities.is_copyable && record.abilities.is_assignable) {
      writer.method("put", Chain{}, {{"other", writer.parameter()}}, "@0 = @1");
    }
  }
  switch (container.kind) {
    case Standard::Pair:
    case Standard::Tuple:
      add_tuple(container);
      break;
    case Standard::Optional:
      add_optional(container);
      break;
    case Standard::Variant:
      add_variant(container);
      break;
    case Standard::Function:
      break;
    default:
      add_collection(container);
  }
}

void ContainerBinder::add_collection(Container& container) {
  ContainerWriter& writer = container.writer;
  const TypePtr& element = container.record.arguments.front();
  writer.method("size", size_value(), {}, "@0.size()");
  writer.method("empty", truth(), {}, "@0.empty()");
  if (container.kind != Standard::Array) writer.method("clear", void_crossing(), {}, "@0.clear()");
  add_iterator(container);
  if (container.kind == Standard::Map) {
    add_map(container);
  } else if (container.kind == Standard::Set) {
    add_set(container);
  } else {
    writer.method("front", Read{element}, {}, "infobind::filled(@0).front()");
    writer.method("back", Read{element}, {}, "infobind::filled(@0).back()");
    if (container.kind != Standard::Array) {
      writer.method("pop_back", Read{element, true}, {}, "infobind::pop_back(@0)");
      container.api.writes = arguments_of(
          writer.method("push_back", Chain{}, {stored("value", element)}, "@0.push_back(@1)"));
    }
    if (container.kind != Standard::List) add_indexed(container);
  }
  // A char pointer, unlike a string, may have no end.
  container.api.has_text =
      std::ranges::none_of(container.record.arguments, [](const TypePtr& type) {
        return type != nullptr && core_of(*type).kind == Type::Kind::Pointer;
      });
  const size_t expected = container.kind == Standard::Map ? 2 : 1;
  if (container.api.reads.size() == expected) writer.java().container = container.api;
}

void ContainerBinder::add_indexed(Container& container) {
  ContainerWriter& writer = container.writer;
  ContainerApi& api = container.api;
  const TypePtr& element = container.record.arguments.front();
  const Argument index{"i", size_value()};
  api.walk = Walk::ByIndex;
  api.reads = result_of(writer.method("get", Read{element}, {index}, "infobind::at(@0, @1)"));
  writer.method("put", Chain{}, {index, stored("value", element)}, "infobind::at(@0, @1) = @2");
  if (container.kind == Standard::Array) return;
  const bool resizes =
      !writer.method("resize", void_crossing(), {{"n", size_value()}}, "@0.resize(@1)").empty();
  if (container.is_constructible) writer.constructor({{"n", size_value()}}, "(@0)");

  const JavaClass* inner = api.reads.empty() ? nullptr : classes_.generated(api.reads[0].name);
  if (inner == nullptr || !inner->container || !resizes ||
      inner->container->walk != Walk::ByIndex || inner->container->writes.empty() ||
      !inner->container->inner_reads.empty() ||
      !classes_.facts_of(*inner).methods.contains("resize(long)")) {
    return;
  }
  api.inner_reads = inner->container->reads;
  for (const JavaType& type : inner->container->writes) {
    const std::string put = java_signature("put", {{primitive_type("long")}, {type}});
    if (classes_.facts_of(*inner).methods.contains(put)) api.inner_writes.push_back(type);
  }
}

void ContainerBinder::add_iterator(Container& container) {
  ContainerWriter& writer = container.writer;
  const std::vector<TypePtr>& types = container.record.arguments;
  JavaClass& java =
      classes_.add(JavaClass::Kind::Handle, "Iterator", "", writer.java().qualified_name);
  java.base = classes_.facts_of(java).base = kPointerClass;
  java.order = container.site.order;
  java.doc.lines = {"A place in the container. Adding or erasing elements ends it, as in C++."};
  ContainerWriter iterator(java, "infobind::cursor<" + container.record.spelling + ">",
                           container.site, crossings_, routines_, helpers_);
  iterator.make_iterator();
  iterator.method("increment", Chain{}, {}, "++@0.element()");
  iterator.method("equals", truth(), {{"other", iterator.parameter()}}, "@0.equals(@1)");
  ContainerApi& api = container.api;
  if (container.kind == Standard::Map) {
    api.walk = Walk::ByEntry;
    api.reads = result_of(iterator.method("first", Read{types[0]}, {}, "@0.element()->first"));
    append(api.reads,
           result_of(iterator.method("second", Read{types[1]}, {}, "@0.element()->second")));
  } else {
    api.walk = Walk::ByIterator;
    api.reads = result_of(iterator.method("get", Read{types[0]}, {}, "*@0.element()"));
  }

  writer.method("begin", iterator.owned(), {}, "infobind::cursor_at(@0, @0.begin())");
  writer.method("end", iterator.owned(), {}, "infobind::cursor_at(@0, @0.end())");
  if (container.kind == Standard::Array) return;
  const Argument place{"place", iterator.parameter()};
  writer.method("erase", iterator.owned(), {place},
                "infobind::cursor_at(@0, @0.erase(@1.of(@0).element()))");
  if (container.kind == Standard::Map || container.kind == Standard::Set) return;
  writer.method("insert", iterator.owned(), {place, stored("value", types[0])},
                "infobind::cursor_at(@0, @0.insert(@1.of(@0).place, @2))");
}

void ContainerBinder::add_set(Container& container) {
  ContainerWriter& writer = container.writer;
  const TypePtr& element = container.record.arguments.front();
  const Argument value = stored("value", element);
  writer.method("insert", void_crossing(), {value}, "@0.insert(@1)");
  writer.method("erase", void_crossing(), {value}, "@0.erase(@1)");
  writer.method("contains", truth(), {value}, "@0.count(@1) != 0");
  writer.method("front", Read{element}, {}, "*infobind::filled(@0).begin()");
}

void ContainerBinder::add_map(Container& container) {
  ContainerWriter& writer = container.writer;
  const Argument key = stored("key", container.record.arguments[0]);
  const TypePtr& value = container.record.arguments[1];
  // As in C++, a key that is missing is added, where the value has a default.
  const Type& core = core_of(*value);
  const bool has_default = core.kind != Type::Kind::Record ||
                           !model_.records[core.record].is_class ||
                           is_standard(model_.records[core.record]) ||
                           model_.records[core.record].abilities.is_default_constructible;
  if (!has_default || writer.method("get", Read{value}, {key}, "@0[@1]").empty()) {
    writer.method("get", Read{value}, {key}, "infobind::existing(@0, @1)");
  }
  writer.method("put", Chain{}, {key, stored("value", value)}, "infobind::put(@0, @1, @2)");
  writer.method("erase", void_crossing(), {key}, "@0.erase(@1)");
  writer.method("contains", truth(), {key}, "@0.count(@1) != 0");
}

void ContainerBinder::add_tuple(Container& container) {
  ContainerWriter& writer = container.writer;
  const std::vector<TypePtr>& types = container.record.arguments;
  const bool is_pair = container.kind == Standard::Pair;
  std::vector<Argument> all;
  std::vector<std::string> placeholders;
  for (size_t i = 0; i < types.size(); ++i) {
    const std::string name = !is_pair ? fmt::format("get{}", i) : i == 0 ? "first" : "second";
    const std::string member = fmt::format("std::get<{}>(@0)", i);
    writer.method(name, Read{types[i]}, {}, member);
    if (is_pair) writer.method(name, Chain{}, {stored("value", types[i])}, member + " = @1");
    all.push_back(stored(fmt::format("value{}", i), types[i]));
    placeholders.push_back(fmt::format("@{}", i));
  }
  if (container.is_constructible) writer.constructor(all, "(" + join(placeholders, ", ") + ")");
  if (is_pair) writer.method("put", Chain{}, all, "@0.first = @1, @0.second = @2");
}

void ContainerBinder::add_optional(Container& container) {
  ContainerWriter& writer = container.writer;
  const TypePtr& type = container.record.arguments.front();
  writer.method("has_value", truth(), {}, "@0.has_value()");
  writer.method("reset", void_crossing(), {}, "@0.reset()");
  writer.method("get", Read{type}, {}, "infobind::value_of(@0)");
  writer.method("put", Chain{}, {stored("value", type)}, "@0.emplace(@1)");
  if (container.is_constructible) writer.constructor({stored("value", type)}, "(@0)");
}

void ContainerBinder::add_variant(Container& container) {
  ContainerWriter& writer = container.writer;
  const std::vector<TypePtr>& types = container.record.arguments;
  writer.method("index", size_value(), {}, "@0.index()");
  for (size_t i = 0; i < types.size(); ++i) {
    const Argument value = stored("value", types[i]);
    writer.method(fmt::format("get{}", i), Read{types[i]}, {},
                  fmt::format("infobind::alternative(std::get_if<{}>(&@0))", i));
    writer.method("put", Chain{}, {value}, fmt::format("@0.emplace<{}>(@1)", i));
    if (container.is_constructible) {
      writer.constructor({value}, fmt::format("(std::in_place_index<{}>, @0)", i));
    }
  }
}

}  // namespace infobind
