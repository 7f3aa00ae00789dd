#include "generator/bind/containers/container_binder.h"

#include <fmt/core.h>

#include "generator/bind/containers/collections.h"
#include "generator/bind/containers/function_object.h"
#include "generator/model/standard_library.h"

namespace infobind {
namespace {

using Argument = ContainerWriter::Argument;
using Chain = ContainerWriter::Chain;
using Read = ContainerWriter::Read;
using Sibling = ContainerWriter::Sibling;
using Stored = ContainerWriter::Stored;

void add_tuple(ContainerWriter& writer, bool is_pair, bool is_constructible) {
  const std::vector<TypePtr>& types = writer.record().arguments;
  std::vector<Argument> all;
  cpp::Expressions values;
  cpp::Expressions assignments;
  for (size_t i = 0; i < types.size(); ++i) {
    const std::string name = !is_pair ? fmt::format("get{}", i) : i == 0 ? "first" : "second";
    const auto member = cpp::call(cpp::name(fmt::format("std::get<{}>", i)), {receiver_value()});
    writer.method(name, Read{types[i]}, {}, member);
    if (is_pair) {
      writer.method(name, Chain{}, {{"value", Stored{types[i], Stored::Use::Assigned}}},
                    cpp::assign(member, cpp::value("value")));
    }
    all.push_back({fmt::format("value{}", i), Stored{types[i], Stored::Use::Assigned}});
    values.push_back(cpp::value(all.back().name));
    assignments.push_back(cpp::assign(cpp::member(receiver_value(), name), values.back()));
  }
  if (is_constructible && !all.empty()) writer.constructor(all, values);
  if (is_pair)
    writer.method("put", Chain{}, all, cpp::make(cpp::Infix{assignments[0], ",", assignments[1]}));
}

void add_optional(ContainerWriter& writer, bool is_constructible) {
  const TypePtr& type = writer.record().arguments.front();
  const cpp::Expression self = receiver_value();
  const Argument value{"value", Stored{type, Stored::Use::Assigned}};
  writer.method("has_value", truth_crossing(), {}, cpp::method(self, "has_value"));
  writer.add_clear("reset");
  writer.method("get", Read{type}, {}, cpp::call(Support::Containers, "value_of", {self}));
  writer.method("put", Chain{}, {value}, cpp::method(self, "emplace", {cpp::value("value")}));
  if (is_constructible) writer.constructor({value}, {cpp::value("value")});
}

void add_variant(ContainerWriter& writer, bool is_constructible) {
  const std::vector<TypePtr>& types = writer.record().arguments;
  const cpp::Expression self = receiver_value();
  writer.method("index", size_crossing(), {}, cpp::method(self, "index"));
  for (size_t i = 0; i < types.size(); ++i) {
    const auto at_index = [&](const char* name) { return fmt::format("{}<{}>", name, i); };
    const Argument value{"value", Stored{types[i], Stored::Use::Assigned}};
    const auto held = cpp::call(cpp::name(at_index("std::get_if")), {cpp::address_of(self)});
    writer.method(fmt::format("get{}", i), Read{.type = types[i], .alternative = i}, {},
                  cpp::call(Support::Containers, "alternative", {held}));
    writer.method("put", Chain{}, {value},
                  cpp::method(self, at_index("emplace"), {cpp::value("value")}));
    if (is_constructible) {
      writer.constructor({value},
                         {cpp::name(at_index("std::in_place_index")), cpp::value("value")});
    }
  }
}

}  // namespace

void ContainerBinder::bind(size_t index) {
  const Record& record = tools_.context.model.records[index];
  const RecordClass& entry = tools_.context.records.at(index);
  if (!is_container(record) || entry.generated == nullptr || !bound_.insert(index).second) return;
  for (const TypePtr& argument : record.arguments) {
    if (argument != nullptr && core_of(*argument).kind == Type::Kind::Record)
      bind(core_of(*argument).record);
  }

  JavaClass& java = *entry.generated;
  java.doc.lines = {record.qualified_name};
  ContainerWriter writer(tools_, record, java);
  const Standard kind = standard_template(record.template_name);
  const bool is_constructible = !is_set(entry.rule->purify);
  if (kind == Standard::Function) add_function_object(tools_, writer, is_constructible);
  // A std::function may have a constructor of its own without arguments.
  const auto has_default = [&] {
    return tools_.context.classes.facts_of(java).methods.contains("<init>()");
  };
  if (is_constructible && !has_default()) writer.constructor({}, {});
  if (is_constructible && record.abilities.is_copyable && record.abilities.is_assignable) {
    writer.method("put", Chain{}, {{"other", Sibling{&writer, Sibling::Use::Assigned}}},
                  cpp::assign(receiver_value(), cpp::value("other")));
  }

  if (kind == Standard::Pair || kind == Standard::Tuple) {
    add_tuple(writer, kind == Standard::Pair, is_constructible);
  } else if (kind == Standard::Optional) {
    add_optional(writer, is_constructible);
  } else if (kind == Standard::Variant) {
    add_variant(writer, is_constructible);
  } else if (kind != Standard::Function) {
    add_collection(tools_.context, writer, is_constructible);
  }
}

}  // namespace infobind
