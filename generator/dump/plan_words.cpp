#include "generator/dump/plan_words.h"

#include <fmt/core.h>

#include "generator/dump/outline.h"
#include "generator/plan/variants.h"
#include "infomap/text.h"

namespace infobind {
namespace {

template <typename Value>
std::string name_in(Value value, std::initializer_list<std::pair<Value, const char*>> names) {
  return std::ranges::find(names, value, &std::pair<Value, const char*>::first)->second;
}

std::string passing_word(Passing passing) {
  return name_in(passing, {{Passing::Direct, "direct"},
                           {Passing::Converted, "converted"},
                           {Passing::Referent, "referent"},
                           {Passing::Pointee, "pointee"},
                           {Passing::VaList, "va-list"},
                           {Passing::Moved, "moved"},
                           {Passing::Allocated, "allocated"},
                           {Passing::Dereferenced, "dereferenced"},
                           {Passing::Remembered, "remembered"},
                           {Passing::Functor, "functor"},
                           {Passing::Convertible, "convertible"}});
}

std::string adapted_words(const Adapted& adapted) {
  return name_in(adapted.adapter, {{Adapter::Text, "text"},
                                   {Adapter::Elements, "elements"},
                                   {Adapter::Shared, "shared"},
                                   {Adapter::Unique, "unique"}}) +
         name_in(adapted.holding, {{Holding::Value, ""},
                                   {Holding::ConstReference, " by-const-reference"},
                                   {Holding::Reference, " by-reference"},
                                   {Holding::ConstPointer, " by-const-pointer"},
                                   {Holding::Pointer, " by-pointer"}}) +
         word_if(adapted.is_lasting, " lasting");
}

std::string transfer_word(const Transfer& way) {
  using namespace transfer;
  using Word = std::string;
  return match(
      way, [](const Number&) { return Word("number"); },
      [](const Index& t) { return fmt::format("index(below {})", t.count); },
      [](const ArraySize&) { return Word("array-size"); },
      [](const Address& t) { return Word(t.is_text ? "address(of text)" : "address"); },
      [](const Copy& t) { return fmt::format("copy(of {})", t.count); },
      [](const Cell&) { return Word("cell"); },
      [](const transfer::Function&) { return Word("function"); },
      [](const Self&) { return Word("self"); }, [](const Iterator&) { return Word("iterator"); },
      [](const Owned& t) {
        return fmt::format("owned{}({})", t.is_array ? "-array" : "",
                           t.deleter.value_or("never freed"));
      },
      [](const Adopted&) { return Word("adopted"); }, [](const Moved&) { return Word("moved"); },
      [](const transfer::Base&) { return Word("base"); }, [](const Text&) { return Word("text"); },
      [](const Elements&) { return Word("elements"); }, [](const Whole&) { return Word("whole"); },
      [](const Shared&) { return Word("shared"); }, [](const Unique&) { return Word("unique"); },
      [](const Lambda& t) { return "lambda(in " + simple_name(t.function_class) + ")"; },
      [](const Peer&) { return Word("peer"); });
}

}  // namespace

std::string words_for(const JavaValue& value) {
  if (value.type.form == JavaType::Form::Void && value.is<transfer::Number>()) return "void";
  return simple_name(value.type) + " as " + transfer_word(value.transfer) +
         word_if(value.is_writable, " writable") + word_if(value.is_required, " required") +
         word_if(value.is_lasting, " lasting") +
         word_if(value.declared_length > 0, fmt::format(" declared={}", value.declared_length)) +
         word_if(!value.cast_to.empty(), " cast-to=" + simple_name(value.cast_to));
}

std::string words_for(const NativeValue& value) {
  std::string words = c_type_of(value.carrier);
  if (!value.type || value.carrier == Carrier::Void) return words;
  return words + " " +
         match(
             value.passing, [](Passing passing) { return passing_word(passing); },
             [](const Adapted& adapted) { return adapted_words(adapted); }) +
         " '" + spell(*value.type) + "'";
}

std::string words_for(const NativeParameter& parameter) {
  using Role = NativeParameter::Role;
  const std::string role = name_in(parameter.role, {{Role::Target, "target"},
                                                    {Role::Result, "result-address"},
                                                    {Role::Function, "function"},
                                                    {Role::Receiver, "receiver"},
                                                    {Role::IsPeer, "is-peer"},
                                                    {Role::Argument, "argument"},
                                                    {Role::NewPeer, "new-peer"},
                                                    {Role::Error, "error"}});
  return role + word_if(parameter.role == Role::Argument, " " + parameter.name) + ": " +
         words_for(parameter.value) + word_if(is_pinned(parameter), " pinned");
}

std::string words_for(Support support) {
  return name_in(support, {{Support::Objects, "objects"},
                           {Support::Arguments, "arguments"},
                           {Support::Containers, "containers"},
                           {Support::Upcalls, "upcalls"},
                           {Support::Exceptions, "exceptions"},
                           {Support::Printing, "printing"}});
}

}  // namespace infobind
