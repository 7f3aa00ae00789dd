#include "generator/emit/jni_upcall.h"

#include <fmt/core.h>

#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// Of an infobind_slot.
const char* field_of(Carrier carrier) { return is_real(carrier) ? "real" : "whole"; }

// The JNI layer knows no structs, so it declares one that travels as the real one does.
class StandIn {
 public:
  StandIn(const std::vector<StructPiece>& pieces, std::string name) : name_(std::move(name)) {
    for (const StructPiece& piece : pieces) {
      if (piece.carrier != Carrier::Void) {
        members_.push_back(
            fmt::format("{} piece{}[{}];", c_type_of(piece.carrier), members_.size(), piece.count));
      } else {
        (members_.empty() ? empty_words_before_ : empty_words_after_) += 1;
      }
    }
  }

  bool travels() const { return !members_.empty(); }
  std::string type() const { return travels() ? "struct " + name_ : "void"; }

  std::string declaration() const {
    return travels() ? fmt::format("{} {{ {} }};", type(), join(members_, " ")) : "";
  }

  // A variable with the whole struct's layout, of which `value` is the part that travels.
  std::string whole(const std::string& variable, const std::string& value) const {
    const auto words = [](const char* name, int count) {
      return count == 0 ? "" : fmt::format("int64_t {}[{}]; ", name, count);
    };
    return fmt::format("struct {{ {}{}{}}} {} = {{{}}};", words("before", empty_words_before_),
                       travels() ? type() + " value; " : "", words("after", empty_words_after_),
                       variable, travels() && !value.empty() ? ".value = " + value : "0");
  }

 private:
  std::string name_;
  std::vector<std::string> members_;
  int empty_words_before_ = 0;
  int empty_words_after_ = 0;
};

struct Thunk {
  std::string result;
  std::vector<std::string> structs{};
  std::vector<std::string> parameters{};
  std::vector<std::string> names{};
  std::vector<std::string> body{};
  // The first slot is the runtime's.
  std::vector<std::string> values{"{0}"};

  void pass(Carrier carrier, const std::string& value) {
    values.push_back(fmt::format("{{.{} = {}{}}}", field_of(carrier),
                                 carrier == Carrier::Address ? "(int64_t)" : "", value));
  }

  void take(const std::string& type, const std::string& name) {
    parameters.push_back(type + " " + name);
    names.push_back(name);
  }

  void pass_struct(const StandIn& stand_in, const std::string& variable, const std::string& value) {
    if (stand_in.travels()) structs.push_back(stand_in.declaration());
    body.push_back(stand_in.whole(variable, value));
    pass(Carrier::Address, "&" + variable);
  }
};

Thunk thunk_of(const JavaClass& java) {
  const auto& callback = java.as<CallbackClass>();
  const NativeFunction& native = *callback.call.native;
  const auto stand_in = [&](size_t i) {
    return StandIn(callback.structs[i], fmt::format("value{}_of_{}", i, java.key));
  };
  const Carrier result = returned_carrier(native);
  const bool returns_struct = !callback.structs.front().empty();
  Thunk thunk{returns_struct ? stand_in(0).type() : c_type_of(result)};
  if (returns_struct) thunk.pass_struct(stand_in(0), "result", "");
  size_t index = 0;
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role != NativeParameter::Role::Argument) continue;
    const std::string name = c_name_of(parameter);
    if (callback.structs[++index].empty()) {
      thunk.take(c_type_of(parameter.value.carrier), name);
      thunk.pass(parameter.value.carrier, name);
    } else {
      if (stand_in(index).travels()) thunk.take(stand_in(index).type(), name);
      thunk.pass_struct(stand_in(index), fmt::format("whole{}", index), name);
    }
  }
  thunk.body.push_back(fmt::format("infobind_slot frame[] = {{ {} }};", join(thunk.values, ", ")));
  const std::string call = fmt::format("claims_{0}[slot]->call(claims_{0}[slot], frame)", java.key);
  if (result == Carrier::Void) {
    thunk.body.push_back(call + ";");
    if (thunk.result != "void") thunk.body.emplace_back("return result.value;");
  } else {
    thunk.body.push_back(fmt::format("return {}{}.{};", result == Carrier::Address ? "(void*)" : "",
                                     call, field_of(result)));
  }
  return thunk;
}

}  // namespace

std::string upcall_text(const JavaClass& java) {
  const Thunk thunk = thunk_of(java);
  std::vector<std::string> thunks;
  std::vector<std::string> rows;
  for (int slot = 0; slot < kThunksPerType; ++slot) {
    const std::string name = fmt::format("thunk{}_{}", slot, java.key);
    std::vector<std::string> arguments{std::to_string(slot)};
    append(arguments, thunk.names);
    const std::string callee = (thunk.result == "void" ? "invoke_" : "return invoke_") + java.key;
    thunks.push_back(
        wrapped_call("static " + thunk.result + " " + name,
                     thunk.parameters.empty() ? std::vector<std::string>{"void"} : thunk.parameters,
                     " {\n", 0) +
        indented(wrapped_call(callee, arguments, ";", 2), 2) + "\n}");
    rows.push_back("(infobind_function)" + name + ",");
  }
  return render("jni_upcall", {{"key", java.key},
                               {"structs", join(thunk.structs, "\n")},
                               {"result", thunk.result},
                               {"parameters", join(thunk.parameters, ", ")},
                               {"body", join(thunk.body, "\n")},
                               {"thunks", join(thunks, "\n\n")},
                               {"thunk_rows", join(rows, "\n")}});
}

std::string upcall_row(const JavaClass& java) {
  return fmt::format("{{{0}, thunks_{1}, claims_{1}}},", c_string(java.key), java.key);
}

}  // namespace infobind
