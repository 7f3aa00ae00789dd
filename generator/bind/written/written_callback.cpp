#include "generator/bind/written/written_callback.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/bind/values/abi_shape.h"
#include "generator/plan/java_types.h"
#include "generator/report/report.h"

namespace infobind {
namespace {

using Passing = NativeValue::Passing;

// Nothing compiled lies between Java and the function, so only numbers and addresses can cross.
Crossing plain_crossing(const AnnotatedType& type, bool is_result, const JavaClass& java,
                        WrittenCrossings& crossings) {
  Crossing crossing = crossings.plan(type, is_result, java.qualified_name);
  Passing& passing = crossing.native.passing;
  if (passing == Passing::Converted) passing = Passing::Direct;
  if ((passing != Passing::Direct && passing != Passing::Referent) || type.has("ByVal")) {
    throw Unbindable("only numbers, pointers and references can cross a hand-written one");
  }
  return crossing;
}

Routine plan_call(const WrittenMember& method, JavaClass& java, WrittenCrossings& crossings,
                  const Model& model) {
  Routine call;
  call.name = "call";
  call.is_static = false;
  call.receiver = {{}, JavaValue::Transfer::Function};
  call.native.name = java.key + "_written_call";
  call.native.action = NativeFunction::Action::CallPointer;
  call.native.is_wrapped = false;
  call.native.parameters.push_back({"function", {Carrier::Address, Passing::Direct, "void*"}});
  Overload& overload = call.overloads.emplace_back();
  const Crossing result = plain_crossing(method.type, true, java, crossings);
  overload.result = result.lasting_form();
  call.native.result = result.native;
  std::string shape = abi_shape({}, result.native, model);
  for (const WrittenParameter& parameter : method.parameters) {
    const Crossing crossing = plain_crossing(parameter.type, false, java, crossings);
    overload.parameters.push_back(crossing.lasting_form());
    call.native.parameters.push_back({parameter.name, crossing.native});
    if (parameter.name == "function") call.native.parameters.front().name += '_';
    shape += abi_shape({}, crossing.native, model);
  }
  java.upcall = {shape};
  return call;
}

// JavaCPP's `get` and `put` read and replace the address of the function.
std::string address_accessor(const WrittenMember& method, const std::string& class_name) {
  if (method.name == "get" && method.parameters.empty()) {
    return "public Pointer get() {\n  return new Pointer(this);\n}";
  }
  if (method.name != "put" || method.parameters.size() != 1) {
    throw Unbindable(fmt::format("it cannot have the native '{}'", method.name));
  }
  return fmt::format(
      "public {} put(Pointer function) {{\n  deallocator(null);\n"
      "  address = function == null ? 0 : function.address();\n  return this;\n}}",
      class_name);
}

}  // namespace

void bind_written_callback(const WrittenMember& written, JavaClass& java,
                           WrittenCrossings& crossings, const Model& model) {
  const RE2 generated(R"((?s)(?:\s|/\*.*?\*/|//[^\n]*)*(?:public|protected|private)?\s*)" +
                      RE2::QuoteMeta(written.name) + R"(\s*\(\s*(?:Pointer\s+\w+\s*)?\).*)");
  std::vector<Member> members;
  for (const WrittenMember& member : written.members) {
    const bool is_native = member.kind == WrittenMember::Kind::Native;
    if (is_native ? member.name == "allocate" : RE2::FullMatch(member.text, generated)) continue;
    if (is_native && member.name == "call" && !java.upcall) {
      // The JNI layer takes the first member for the call.
      members.emplace(members.begin(), plan_call(member, java, crossings, model));
      continue;
    }
    WrittenText text;
    text.text = is_native ? address_accessor(member, written.name) : member.text;
    members.emplace_back(std::move(text));
  }
  if (!java.upcall) throw Unbindable("it has no native 'call'");
  java.kind = JavaClass::Kind::Callback;
  java.base = "org.infobind.FunctionPointer";
  java.members = std::move(members);
}

}  // namespace infobind
