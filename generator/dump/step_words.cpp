#include "generator/dump/step_words.h"

#include <fmt/core.h>

#include "infomap/text.h"

namespace infobind {
namespace {

class StepWords {
 public:
  explicit StepWords(const std::vector<std::string>& arguments) : arguments_(arguments) {}

  std::string operator()(const ownership::KeepAlive& s) const {
    return name(s.party) + " lasts through the call";
  }
  std::string operator()(const ownership::Borrow& s) const {
    return name(s.holder) + " is not owned, and keeps " + name(s.source);
  }
  std::string operator()(const ownership::PartOfReceiver&) const {
    return "the result is a part of this, and is closed with it";
  }
  std::string operator()(const ownership::PartOfContainer&) const {
    return "the result is a part of the container, and is closed with it";
  }
  std::string operator()(const ownership::Iterates&) const { return "the result keeps this"; }
  std::string operator()(const ownership::Watch& s) const {
    return "checks=all watches the result with " + s.finder;
  }
  std::string operator()(const ownership::Keep& s) const {
    const bool is_seen = s.hold == ownership::Hold::IfSeen;
    return fmt::format("{} keeps {}{}{}, because {}", name(s.holder), name(s.kept),
                       is_seen ? " while it points there" : span(s.holder, s.slot),
                       s.hold == ownership::Hold::Certain ? ", and a close waits" : "", s.why);
  }
  std::string operator()(const ownership::KeepSame& s) const {
    return fmt::format("{} keeps what {} keeps{}, because {}", name(s.holder), name(s.original),
                       span(s.holder, s.slot), s.why);
  }
  std::string operator()(const ownership::KeepResult& s) const {
    return name(s.kept) + " lasts until the next on its thread";
  }
  std::string operator()(const ownership::Release& s) const {
    if (s.is_empty) return "this keeps nothing any more";
    return "a close of " + (s.party ? name(*s.party) : "what this keeps") + " no longer waits";
  }
  std::string operator()(const ownership::Rearranged&) const { return "the elements may move"; }
  std::string operator()(const ownership::Receive& s) const {
    return (s.owned ? "Java owns what comes out of " : "fetch ") + arguments_[s.argument];
  }
  std::string operator()(const ownership::Settle&) const { return "fetch the smart pointers"; }
  std::string operator()(const ownership::CloseMoved& s) const {
    return name(s.party) + " is moved from, and closed";
  }
  std::string operator()(const ownership::Disown& s) const {
    return name(s.party) + " is freed, and counts as closed";
  }
  std::string operator()(const ownership::DeleteReceiver& s) const {
    return "this is deleted with " + s.deleter;
  }

 private:
  std::string name(const ownership::Party& party) const {
    using PartyKind = ownership::Party::Kind;
    if (party.kind == PartyKind::Process) return "the process";
    if (party.kind == PartyKind::Receiver) return "this";
    if (party.kind == PartyKind::Result) return "the result";
    const std::string argument =
        party.argument < arguments_.size() ? arguments_[party.argument] : "the result";
    return party.kind == PartyKind::Copy ? "the data of " + argument : argument;
  }

  std::string span(const ownership::Party& holder,
                   const std::optional<ownership::Slot>& slot) const {
    if (!slot) return holder == ownership::kResult ? "" : " for good";
    std::vector<std::string> index;
    index.reserve(slot->index.size());
    for (const size_t i : slot->index) index.push_back(arguments_[i]);
    return " until the next call" + (index.empty() ? "" : " with the same " + join(index, ", "));
  }

  const std::vector<std::string>& arguments_;
};

}  // namespace

std::string words_for(const ownership::Step& step, const std::vector<std::string>& arguments) {
  return std::visit(StepWords(arguments), step);
}

bool outlasts_call(const ownership::Step& step) {
  if (const auto* receive = std::get_if<ownership::Receive>(&step))
    return receive->owned.has_value();
  return !std::holds_alternative<ownership::KeepAlive>(step) &&
         !std::holds_alternative<ownership::Watch>(step) &&
         !std::holds_alternative<ownership::Rearranged>(step) &&
         !std::holds_alternative<ownership::Settle>(step) &&
         !std::holds_alternative<ownership::DeleteReceiver>(step);
}

}  // namespace infobind
