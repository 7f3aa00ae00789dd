#include "generator/emit/c_table.h"

#include <fmt/core.h>

#include "generator/emit/files.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/native_groups.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_names.h"
#include "infomap/text.h"

namespace infobind {
namespace {

char letter_in_table(const NativeParameter& parameter) {
  switch (parameter.role) {
    case NativeParameter::Role::Target:
      return 't';
    case NativeParameter::Role::Result:
      return 'r';
    case NativeParameter::Role::Function:
      return 'c';
    case NativeParameter::Role::Error:
      return 'e';
    default:
      return letter_of(parameter.value.carrier);
  }
}

std::string table_signature(const NativeFunction& native) {
  std::string signature{letter_of(returned_carrier(native))};
  for (const NativeParameter& parameter : native.parameters) {
    if (is_pinned(parameter)) signature += '[';
    signature += letter_in_table(parameter);
  }
  return signature;
}

std::string callback_shape(const CallbackClass& callback) {
  std::vector<Carrier> carriers{callback.call.native->result.carrier};
  for (const NativeParameter& parameter : callback.call.native->parameters) {
    if (parameter.role == NativeParameter::Role::Argument)
      carriers.push_back(parameter.value.carrier);
  }
  std::string shape;
  for (size_t i = 0; i < carriers.size(); ++i) {
    std::string members;
    for (const StructPiece& piece : callback.structs[i]) {
      members += (piece.count == 1 ? "" : std::to_string(piece.count)) + letter_of(piece.carrier);
    }
    shape += members.empty() ? std::string{letter_of(carriers[i])} : "{" + members + "}";
  }
  return shape;
}

std::string function_list(const Plan& plan, int group,
                          const std::vector<const NativeFunction*>& natives) {
  std::string rows;
  for (const NativeFunction* native : natives) {
    rows +=
        "    " + wrapped_call("INFOBIND_FUNCTION",
                              {c_string(native->name), c_string(table_signature(*native)),
                               c_string(join(native->needs, " ")),
                               wrapper_of(*native) != nullptr ? wrapper_name(plan, *native) : "0"},
                              ",\n", 4);
  }
  return fmt::format(
      "static const infobind_function_entry ib_functions{}[] = {{\n{}    {{NULL, NULL}},\n}};",
      group, rows);
}

std::string member_list(const JavaClass& java) {
  const Layout& layout = *layout_of(java);
  // A macro would split a template's arguments at their commas.
  const std::string type = "ib_type_of_" + java.key;
  std::string rows =
      fmt::format("    INFOBIND_WHOLE({}, {}),\n", type, c_string(layout.mangled_name));
  for (const Layout::Entry& entry : layout.entries) {
    rows +=
        fmt::format("    {}({}, {}),\n", entry.has_size ? "INFOBIND_MEMBER" : "INFOBIND_FLEXIBLE",
                    type, entry.designator);
  }
  return fmt::format(
      "typedef {} {};\nstatic const infobind_member ib_members_of_{}[] = {{\n{}    {{NULL, 0, "
      "0}},\n}};",
      spell(*layout.type), type, java.key, rows);
}

// Two overloads may have the same carriers, and differ only in the classes that they take.
void add_java_signatures(const Routine& routine, std::vector<std::string>& facts) {
  for (const Overload& overload : routine.overloads) {
    append(facts, {java_signature(routine.name, overload.parameters),
                   canonical_name(overload.result.type)});
  }
}

void add_frames(const Overrides& overrides, std::vector<std::string>& facts) {
  for (const Override& method : overrides.subclass->methods) {
    std::string frame{letter_of(method.result.carrier)};
    for (const Override::Argument& argument : method.arguments)
      frame += letter_of(argument.value.carrier);
    facts.push_back(frame);
  }
  for (const JavaOverride& overridden : overrides.methods) {
    for (const JavaOverride::Method& method : overridden.methods) {
      facts.push_back(java_signature(overridden.name, method.overload.parameters));
    }
  }
}

}  // namespace

std::string layouts_text(const Plan& plan) {
  std::vector<std::string> lists;
  std::vector<std::string> rows;
  for (const JavaClass& java : plan.classes) {
    if (layout_of(java) == nullptr) continue;
    lists.push_back(member_list(java));
    rows.push_back(fmt::format("{{{}, ib_members_of_{}}},", c_string(java.key), java.key));
  }
  return render("c_layouts", {{"lists", join(lists, "\n\n")}, {"rows", join(rows, "\n")}});
}

std::string table_text(const Plan& plan, const std::string& checksum) {
  std::vector<std::string> lists;
  std::vector<std::string> rows;
  for (const auto& [number, natives] : native_groups(plan)) {
    lists.push_back(function_list(plan, number, natives));
    rows.push_back(fmt::format("{{{0}, ib_functions{0}}},", number));
  }
  return render(
      "c_table",
      {{"lists", join(lists, "\n\n")}, {"rows", join(rows, "\n")}, {"checksum", checksum}});
}

std::string interface_checksum(const Plan& plan) {
  std::vector<std::string> facts;
  for (const JavaClass& java : plan.classes) {
    facts.push_back(java.key);
    for (const NativeFunction* native : natives_of(java))
      append(facts, {native->name, table_signature(*native)});
    for (const Member& member : java.members) {
      if (const auto* routine = std::get_if<Routine>(&member)) add_java_signatures(*routine, facts);
    }
    if (const Layout* layout = layout_of(java)) {
      for (const Layout::Entry& entry : layout->entries) facts.push_back(entry.designator);
    }
    if (const Overrides* overrides = overrides_of(java)) add_frames(*overrides, facts);
    if (java.is<CallbackClass>()) {
      facts.push_back(callback_shape(java.as<CallbackClass>()));
      add_java_signatures(java.as<CallbackClass>().call, facts);
    }
  }
  // The glue reports an exception by its place in this list.
  for (const ExceptionMapping& mapping : plan.exceptions) facts.push_back(mapping.java_class);
  // 15 digits keep it positive.
  return "0x" + content_hash(join(facts, "\n")).substr(0, 15) + "L";
}

}  // namespace infobind
