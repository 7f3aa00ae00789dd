#include "generator/emit/java_ownership.h"

#include "generator/plan/variants.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string name_of_party(const ownership::Party& party, const PartyNames& names) {
  using PartyKind = ownership::Party::Kind;
  if (party.kind == PartyKind::Argument) return names.arguments[party.argument];
  if (party.kind == PartyKind::Receiver) return names.receiver;
  return party.kind == PartyKind::Result ? "result$" : "null";
}

}  // namespace

std::vector<std::string> ownership_statements(const std::vector<ownership::Step>& steps,
                                              const PartyNames& names, const JavaClass& owner,
                                              JavaImports& imports) {
  using namespace ownership;
  using Words = std::vector<std::string>;
  const auto name = [&](const Party& party) { return name_of_party(party, names); };
  const auto call = [&](const char* java_class, const char* method, const Words& arguments) {
    return imports.internal(java_class) + "." + method + "(" + join(arguments, ", ") + ")";
  };

  Words statements;
  for (const Step& step : steps) {
    statements.push_back(
        match(
            step, [&](const KeepAlive& s) { return call("Glue", "keepAlive", {name(s.party)}); },
            [&](const Borrow& s) {
              return call("Glue", "borrow", {name(kResult), name(s.source)});
            },
            [&](const Derive& s) {
              return call("Instances", "derive", {name(kResult), name(s.source)});
            },
            [&](const PartOfReceiver&) {
              return call("Instances", "reference", {name(kResult), name(kReceiver)});
            },
            [&](const PartOfContainer&) {
              return call("Instances", "element", {name(kResult), name(kReceiver)});
            },
            [&](const KeepLatest& s) {
              return call("Instances", "keep",
                          {name(s.holder), std::to_string(s.slot), name(s.kept)});
            },
            [&](const KeepEach& s) {
              return call("Instances", "keepEach", {name(s.holder), name(s.kept)});
            },
            [&](const KeepSame& s) {
              return call("Instances", "keepSame", {name(s.holder), name(s.original)});
            },
            [&](const KeepCopies& s) {
              return "stage$.keepFor(" + name(s.holder) +
                     (s.slot ? ", " + std::to_string(*s.slot) : "") + ")";
            },
            [&](const CloseMoved& s) { return call("Instances", "moved", {name(s.party)}); },
            [&](const Disown& s) { return call("Glue", "deleted", {name(s.party)}); },
            [&](const DeleteReceiver& s) {
              const std::string address =
                  call("Casts", "self",
                       {name(kReceiver), imports.refer(owner.qualified_name) + ".class"});
              return call("Instances", "delete",
                          {name(kReceiver), address, imports.helper(s.deleter) + "()"});
            }) +
        ";");
  }
  return statements;
}

}  // namespace infobind
