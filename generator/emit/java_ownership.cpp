#include "generator/emit/java_ownership.h"

#include <fmt/core.h>

#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "generator/emit/source_text.h"
#include "generator/plan/variants.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Words = std::vector<std::string>;

const char* java_name_of(ownership::Hold hold) {
  switch (hold) {
    case ownership::Hold::Maybe:
      return "MAYBE";
    case ownership::Hold::Likely:
      return "LIKELY";
    case ownership::Hold::Derived:
      return "DERIVED";
    case ownership::Hold::View:
      return "VIEW";
    case ownership::Hold::IfSeen:
      return "IF_SEEN";
    case ownership::Hold::Certain:
      break;
  }
  return "CERTAIN";
}

class StepWriter {
 public:
  StepWriter(const Overload& overload, const PartyNames& names, const JavaClass& owner,
             JavaImports& imports)
      : overload_(overload), names_(names), owner_(owner), imports_(imports) {}

  std::string operator()(const ownership::KeepAlive& s) {
    return call("Glue", "keepAlive", {name(s.party)});
  }
  std::string operator()(const ownership::Borrow& s) {
    return call("Glue", "borrow", {name(s.holder), name(s.source)});
  }
  std::string operator()(const ownership::PartOfReceiver&) { return on_result("reference"); }
  std::string operator()(const ownership::PartOfContainer&) { return on_result("element"); }
  std::string operator()(const ownership::Iterates&) { return on_result("iterates"); }
  std::string operator()(const ownership::Watch& s) {
    Words arguments{name(ownership::kResult), names_.receiver, imports_.native(s.finder) + "()"};
    if (!s.is_through_iterator) arguments.push_back(std::to_string(s.alternative));
    return "if (" + call("Checks", "areOn", {}) + ") " +
           call("Checks", s.is_through_iterator ? "watchThrough" : "watch", arguments);
  }
  std::string operator()(const ownership::Keep& s) {
    return call("Links", "keep",
                {name(s.holder), slot(s.slot), name(s.kept),
                 imports_.internal("Hold") + "." + java_name_of(s.hold)});
  }
  std::string operator()(const ownership::KeepSame& s) {
    if (s.is_new) return call("Links", "inherit", {name(s.holder), name(s.original)});
    return call("Links", "keepSame", {name(s.holder), slot(s.slot), name(s.original)});
  }
  std::string operator()(const ownership::KeepResult& s) {
    return call("Links", "keepResult", {name(s.holder), java_string(s.slot), name(s.kept)});
  }
  std::string operator()(const ownership::Release& s) {
    if (s.party) return call("Links", "release", {names_.receiver, name(*s.party)});
    return call("Links", "releaseAll", {names_.receiver, fmt::format("{}", s.is_empty)});
  }
  std::string operator()(const ownership::Rearranged&) {
    return call("Links", "rearranged", {names_.receiver});
  }
  std::string operator()(const ownership::Receive& s) {
    const std::string output = name({ownership::Party::Kind::Output, s.argument});
    std::string received = fmt::format("var {} = stage$.received({}, {})", output,
                                       names_.arguments[s.argument], s.owned.has_value());
    if (!s.owned) return received;
    if (const auto* owned = std::get_if<transfer::Owned>(&*s.owned)) {
      return received + ";\n" +
             call("Instances", "adopt",
                  {output, imports_.native(owned->deleter.value()) + "()",
                   fmt::format("{}", owned->is_array)});
    }
    return received + ";\n" +
           call("Glue", "own",
                {output, deleter_of(std::get<transfer::Adopted>(*s.owned), names_, imports_)});
  }
  std::string operator()(const ownership::Settle&) { return "stage$.settle()"; }
  std::string operator()(const ownership::CloseMoved& s) {
    return call("Instances", "moved", {name(s.party)});
  }
  std::string operator()(const ownership::Disown& s) {
    return s.is_by_cell ? call("Glue", "deletedByCell", {"stage$", name(s.party)})
                        : call("Glue", "deleted", {name(s.party)});
  }
  std::string operator()(const ownership::DeleteReceiver& s) {
    const std::string address =
        call("Casts", "self", {names_.receiver, imports_.refer(owner_.qualified_name) + ".class"});
    return call("Instances", "delete",
                {names_.receiver, address, imports_.native(s.deleter) + "()"});
  }

 private:
  std::string name(const ownership::Party& party) {
    using PartyKind = ownership::Party::Kind;
    switch (party.kind) {
      case PartyKind::Process:
        return imports_.internal("Links") + ".PROCESS";
      case PartyKind::Receiver:
        return names_.receiver;
      case PartyKind::Result:
        return "result$";
      case PartyKind::Copy:
        return fmt::format("stage$.held({})", party.argument);
      case PartyKind::Output:
        return names_.arguments[party.argument] + "$out";
      case PartyKind::Argument:
        break;
    }
    return names_.arguments[party.argument];
  }

  std::string call(const char* java_class, const char* method, const Words& arguments) {
    return imports_.internal(java_class) + "." + method + "(" + join(arguments, ", ") + ")";
  }

  std::string on_result(const char* method) {
    return call("Instances", method, {name(ownership::kResult), names_.receiver});
  }

  // Two arguments: its name and its index.
  std::string slot(const std::optional<ownership::Slot>& given) {
    if (!given) return "null, null";
    Words index;
    for (const size_t i : given->index) {
      const bool is_pointer = overload_.parameters[i].type.form == JavaType::Form::Pointer;
      index.push_back(is_pointer ? call("Links", "text", {names_.arguments[i]})
                                 : names_.arguments[i]);
    }
    if (index.size() > 1) index = {call("Links", "index", index)};
    return java_string(given->name) + ", " + (index.empty() ? "null" : index.front());
  }

  const Overload& overload_;
  const PartyNames& names_;
  const JavaClass& owner_;
  JavaImports& imports_;
};

}  // namespace

std::vector<std::string> ownership_statements(const Overload& overload, const PartyNames& names,
                                              const JavaClass& owner, JavaImports& imports) {
  StepWriter writer(overload, names, owner, imports);
  Words statements;
  for (const ownership::Step& step : overload.ownership)
    statements.push_back(std::visit(writer, step) + ";");
  return statements;
}

std::string deleter_of(const transfer::Adopted& adopted, const PartyNames& names,
                       JavaImports& imports) {
  if (names.deleter.empty()) return imports.internal("Glue") + "::free";
  return adopted.is_by_cell ? imports.internal("Glue") + ".byCell(" + names.deleter + ")"
                            : names.deleter;
}

std::vector<std::string> with_uses(std::vector<std::string> statements, const Overload& overload,
                                   const PartyNames& names, JavaImports& imports) {
  if (overload.uses.empty()) return statements;
  const std::string checks = imports.internal("Checks");
  std::string uses = "null";
  for (const auto& [party, may_change] : overload.uses) {
    uses = fmt::format(
        "{}.{}({}, {})", checks, may_change ? "changes" : "reads", uses,
        party == ownership::kReceiver ? names.receiver : names.arguments[party.argument]);
  }
  return with_finally("var uses$ = " + uses + ";", statements, checks + ".done(uses$);");
}

std::vector<std::string> with_lent(std::vector<std::string> statements,
                                   const std::vector<std::string>& arguments,
                                   JavaImports& imports) {
  if (arguments.empty()) return statements;
  const std::string checks = imports.internal("Checks");
  std::string lent = "null";
  for (const std::string& argument : arguments)
    lent = fmt::format("{}.lend({}, {})", checks, lent, argument);
  return with_finally("var lent$ = " + lent + ";", statements, checks + ".takeBack(lent$);");
}

}  // namespace infobind
