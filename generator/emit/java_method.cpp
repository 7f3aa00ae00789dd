#include "generator/emit/java_method.h"

#include <fmt/core.h>

#include "generator/emit/java_crossing.h"
#include "generator/emit/java_values.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Keep = JavaValue::Keep;
using Role = Routine::Role;
using Tie = Routine::Tie;
using Transfer = JavaValue::Transfer;

// Writes one overload.
class OverloadWriter {
 public:
  OverloadWriter(const Routine& routine, const Overload& overload, const JavaClass& owner,
                 JavaImports& imports)
      : routine_(routine),
        native_(routine.native),
        overload_(overload),
        owner_(owner),
        imports_(imports),
        crossings_(imports),
        constructs_(routine.role == Role::Constructor || routine.role == Role::Allocator),
        is_critical_(is_critical(native_) &&
                     std::ranges::any_of(overload.parameters, is_heap_data)) {}

  std::string write() {
    std::vector<std::string> parameters;
    std::vector<std::string> names;
    const size_t first = (routine_.receiver ? 1 : 0) + (routine_.peer_class.empty() ? 0 : 1);
    for (size_t i = 0; i < overload_.parameters.size(); ++i) {
      names.push_back(native_.parameters[first + i].name);
      parameters.push_back(
          parameter_declaration(overload_.parameters[i].type, names.back(), imports_));
    }
    std::vector<std::string> body;
    if (routine_.role == Role::Forwarder) {
      body = {wrapped_call("super", names, ";", kBodyMargin)};
    } else {
      pass_all(first);
      append(lines_, routine_.role == Role::Destructor ? destroy() : call_and_return());
      body = crossings_.staged(lines_, routine_.is_lasting);
    }
    if (routine_.role == Role::Constructor) {
      body.insert(body.begin(), "super((" + imports_.refer(kPointerClass) + ") null);");
    }
    const JavaType& result = overload_.result.type;
    const std::string head = is_constructor(routine_)
                                 ? simple_name(owner_.qualified_name)
                                 : imports_.refer(result) + " " + routine_.name;
    return method_text(member_opening(routine_, result), head, parameters, body,
                       routine_.throws_clause);
  }

 private:
  struct Passed {
    std::string name;
    Transfer transfer;
    Keep keep;
  };

  std::string glue(const std::string& call) { return crossings_.internal("Glue", call); }
  std::string instances(const std::string& call) { return crossings_.internal("Instances", call); }

  void pass_all(size_t first) {
    if (routine_.receiver) {
      arguments_.push_back(crossings_.to_native(*routine_.receiver, Carrier::Address, "this"));
    }
    if (!routine_.peer_class.empty()) {
      arguments_.push_back(crossings_.internal(
          "Overrides", "isPeer(this, " + imports_.refer(routine_.peer_class) + ".class)"));
    }
    for (size_t i = 0; i < overload_.parameters.size(); ++i) {
      pass(overload_.parameters[i], native_.parameters[first + i]);
    }
    if (routine_.makes_array) arguments_.front() = instances("size(" + arguments_.front() + ")");
    if (routine_.makes_peer) {
      arguments_.push_back(fmt::format("OVERRIDES$.peer(this, {})", owner_.is_abstract));
    }
  }

  void pass(JavaValue value, const NativeParameter& native) {
    std::string name = native.name;
    if (is_critical_ && native.is_pinned) {
      const std::string checked = crossings_.checked(value, name);
      if (value.type.form == Form::Array) {
        append(arguments_, {checked, "0L"});
        return;
      }
      if (value.type.form == Form::Buffer) {
        append(arguments_, {glue("pinnedArray(" + checked + ")"),
                            glue(fmt::format("pinnedOffset({}, {}, {})", name, crossings_.stage(),
                                             value.is_writable))});
        return;
      }
      arguments_.emplace_back("null");
    }
    if (value.transfer == Transfer::Lambda) {
      lines_.push_back(
          fmt::format("var {0}$ = new {1}({0});", name, imports_.refer(value.cast_to)));
      name += "$";
      value.cast_to.clear();
    }
    arguments_.push_back(crossings_.to_native(value, native.value.carrier, name));
    if (value.type.form == Form::Pointer && value.transfer != Transfer::Cell &&
        value.transfer != Transfer::Peer) {
      pointers_.push_back({name, value.transfer, value.keep});
    }
  }

  // `surround` puts the text of the call where its value is needed.
  template <typename Surround>
  std::string call(const Surround& surround) {
    const std::vector<std::string> sides = split(surround("\n"), '\n');
    const std::string name = is_critical_ ? critical_name(native_) : native_name(native_);
    return wrapped_call(sides[0] + name, arguments_, sides[1] + ";", kBodyMargin);
  }

  std::vector<std::string> destroy() {
    return {instances(fmt::format("delete(this, {}, {}());", arguments_.front(),
                                  imports_.helper(overload_.result.helper)))};
  }

  std::string construction(const std::string& address) {
    if (overload_.result.transfer == Transfer::Shared)
      return crossings_.internal("Boxes", "shared(this, " + address + ")");
    const std::string& helper = overload_.result.helper;
    const std::string deleter = helper.empty() ? "0" : imports_.helper(helper) + "()";
    if (!routine_.makes_array)
      return instances(fmt::format("construct(this, {}, {})", address, deleter));
    return instances(fmt::format("constructArray(this, {}, {}, {})", address, deleter,
                                 native_.parameters.front().name));
  }

  std::string conversion(const std::string& value) {
    const JavaValue& result = overload_.result;
    if (!routine_.owns_result) return crossings_.to_java(result, native_.result.carrier, value);
    const std::string deleter = routine_.deleter ? imports_.refer(owner_.qualified_name) +
                                                       "::" + native_name(*routine_.deleter)
                                                 : imports_.internal("Glue") + "::free";
    if (result.type.form == Form::String)
      return glue(fmt::format("string({}, {})", value, deleter));
    return glue(fmt::format(
        "own({}, {})", glue(fmt::format("wrap({}, {})", imports_.new_wrapper(result.type), value)),
        deleter));
  }

  std::vector<std::string> call_and_return() {
    const JavaValue& result = overload_.result;
    const JavaType held = held_type(result.type);
    const std::string declaration = imports_.refer(held) + " result$ = ";
    const bool has_result = held.form != Form::Void && routine_.role != Role::Chaining;
    std::vector<std::string> lines;
    if (constructs_) {
      lines.push_back(call([&](const std::string& text) { return construction(text); }));
    } else if (has_result && result.transfer != Transfer::Copy) {
      if (pointers_.empty() && !routine_.receiver && !routine_.is_lasting &&
          result.type.form != Form::Buffer) {
        return {call([&](const std::string& text) { return "return " + conversion(text); })};
      }
      lines.push_back(
          call([&](const std::string& text) { return declaration + conversion(text); }));
    } else {
      if (has_result) lines.push_back(declaration + allocation(held) + ";");
      lines.push_back(call([](const std::string& text) { return text; }));
    }
    add_lifetimes(has_result && held.form == Form::Pointer, lines);
    if (routine_.role == Role::Chaining) {
      lines.emplace_back("return this;");
    } else if (has_result) {
      lines.emplace_back(result.type.form == Form::Buffer
                             ? "return result$ == null ? null : result$.asBuffer();"
                             : "return result$;");
    }
    return lines;
  }

  // Memory for a result that is copied, whose address then leads the arguments.
  std::string allocation(const JavaType& held) {
    const JavaValue& result = overload_.result;
    const bool is_array = held.form == Form::Array;
    arguments_.insert(arguments_.begin(),
                      is_array ? crossings_.stage("inOut(result$)") : glue("address(result$)"));
    if (is_array) return fmt::format("new {}[{}]", held.name, result.count);
    return glue(fmt::format("allocate({}, {}, {})", imports_.new_wrapper(held), result.count,
                            result.alignment));
  }

  void add_lifetimes(bool has_wrapper, std::vector<std::string>& lines) {
    const bool borrows =
        has_wrapper && overload_.result.transfer == Transfer::Address && !routine_.owns_result;
    const bool is_part = borrows && routine_.tie == Tie::Part && routine_.receiver;
    const auto tie = [&](const std::string& source, bool derives) {
      if (has_wrapper && derives) lines.push_back(instances("derive(result$, " + source + ");"));
      lines.push_back(glue((borrows ? "borrow(result$, " : "keepAlive(") + source + ");"));
    };
    const bool is_function = routine_.receiver && routine_.receiver->transfer == Transfer::Function;
    if (routine_.receiver && !is_part && !is_function) {
      tie("this", routine_.tie == Tie::FromReceiver || routine_.tie == Tie::FromAll);
    }
    const bool is_factory = routine_.role == Role::Factory;
    const std::string holder = is_factory                         ? "result$"
                               : constructs_ || routine_.receiver ? "this"
                                                                  : "null";
    int slot = routine_.keep_slot;
    for (const Passed& pointer : pointers_) {
      const std::string arguments = holder + ", " + pointer.name;
      if (routine_.deletes_argument) {
        lines.push_back(glue("deleted(" + pointer.name + ");"));
      } else if (pointer.transfer == Transfer::Moved) {
        lines.push_back(instances("moved(" + pointer.name + ");"));
      } else {
        tie(pointer.name, routine_.tie == Tie::FromAll);
      }
      if (pointer.keep == Keep::Latest) {
        lines.push_back(instances(fmt::format("keep({}, {}, {});", holder, ++slot, pointer.name)));
      } else if (pointer.keep != Keep::None) {
        lines.push_back(
            instances((pointer.keep == Keep::Each ? "keepEach(" : "keepSame(") + arguments + ");"));
      }
    }
    if (is_part) {
      const bool is_iterator = routine_.receiver->transfer == Transfer::Iterator;
      lines.push_back(
          instances(is_iterator ? "element(result$, this);" : "reference(result$, this);"));
    }
    if (!routine_.is_lasting || !crossings_.uses_stage()) return;
    if (has_wrapper && !is_factory) {
      lines.push_back(crossings_.stage("keepFor(result$);"));
    } else if (overload_.result.type.form == Form::Void || routine_.role == Role::Chaining ||
               is_factory) {
      lines.push_back(
          crossings_.stage(fmt::format("keepFor({}, {});", holder, routine_.keep_slot)));
    }
  }

  const Routine& routine_;
  const NativeFunction& native_;
  const Overload& overload_;
  const JavaClass& owner_;
  JavaImports& imports_;
  CrossingWriter crossings_;
  bool constructs_;
  bool is_critical_;
  std::vector<std::string> lines_;
  std::vector<std::string> arguments_;
  // The parameters that must stay reachable until the call is over.
  std::vector<Passed> pointers_;
};

}  // namespace

std::string routine_text(const Routine& routine, const JavaClass& owner, JavaImports& imports) {
  std::vector<std::string> members;
  members.reserve(routine.overloads.size() + 2);
  for (const Overload& overload : routine.overloads) {
    members.push_back(OverloadWriter(routine, overload, owner, imports).write());
  }
  const char* access = owner.kind == JavaClass::Kind::Helpers ? "public" : "private";
  if (has_native(routine)) members.push_back(native_declarations(routine.native, imports, access));
  if (routine.deleter) members.push_back(native_declarations(*routine.deleter, imports));
  return join(members, "\n\n");
}

}  // namespace infobind
