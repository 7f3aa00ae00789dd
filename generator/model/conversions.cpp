#include "generator/model/conversions.h"

#include <algorithm>

#include "infomap/text.h"

namespace infobind {
namespace {

// A pointer converts to nothing here, and a conversion must not move from its source.
std::optional<size_t> record_lent_by(const Type& type) {
  const Type& value = core_of(without_reference(type));
  if (value.kind != Type::Kind::Record || core_of(type).is_rvalue) return {};
  return value.record;
}

// Between the instances of one template, as from Point<int> to Point<float> or from Ptr<Dog> to
// Ptr<Animal>. To try every pair would cost the square of their number.
bool have_related_arguments(const Record& from, const Record& to, const Model& model) {
  const size_t count = std::min({from.arguments.size(), from.argument_texts.size(),
                                 to.arguments.size(), to.argument_texts.size()});
  for (size_t i = 0; i < count; ++i) {
    if (from.argument_texts[i] == to.argument_texts[i]) continue;
    if (!from.arguments[i] || !to.arguments[i]) return false;
    const Type& given = core_of(*from.arguments[i]);
    const Type& wanted = core_of(*to.arguments[i]);
    const bool is_upcast =
        given.kind == Type::Kind::Record && wanted.kind == Type::Kind::Record &&
        (given.record == wanted.record || derives_from(given.record, wanted.record, model));
    if (!is_upcast && !(is_arithmetic(given) && is_arithmetic(wanted))) return false;
  }
  return true;
}

// As "Vector<float, 3>" is of "float". A number is no such part, and "unsigned int" has no "int".
bool is_made_of(const std::string& whole, const std::string& part) {
  if (part.find_first_not_of("-0123456789UL") == std::string::npos) return false;
  for (size_t at = whole.find(part); at != std::string::npos; at = whole.find(part, at + 1)) {
    const std::string_view before = std::string_view(whole).substr(0, at);
    const std::string_view after = trim(std::string_view(whole).substr(at + part.size()));
    const bool starts_type =
        before.empty() || before.ends_with("const ") || contains("<(,", trim(before).back());
    if (starts_type && (after.empty() || !is_word_char(after.front()))) return true;
  }
  return false;
}

// Matrix<float> takes a Vector<T, n> only if T is float.
bool may_fit(const ConversionTemplate& member, const Record& owner, const Record& other) {
  if (!member.passes_arguments_on) return true;
  return std::ranges::any_of(other.argument_texts, [&](const std::string& theirs) {
    return std::ranges::any_of(owner.argument_texts, [&](const std::string& ours) {
      return ours == theirs || is_made_of(theirs, ours) || is_made_of(ours, theirs);
    });
  });
}

}  // namespace

bool derives_from(size_t record, size_t base, const Model& model) {
  return std::ranges::any_of(model.records[record].bases, [&](const Base& direct) {
    return direct.record == base || derives_from(direct.record, base, model);
  });
}

Conversions::Conversions(const Model& model) : model_(model) {
  std::multimap<std::string, size_t> instances;
  for (size_t i = 0; i < model.records.size(); ++i) {
    add_declared(i);
    if (model.records[i].is_complete) instances.emplace(model.records[i].template_name, i);
  }
  for (size_t i = 0; i < model.records.size(); ++i) add_templates(i, instances);
}

void Conversions::add_declared(size_t record) {
  for (const Function& method : model_.records[record].methods) {
    if (method.access != Visibility::Public || method.is_deleted) continue;
    if (is_converting_constructor(method)) {
      if (const auto from = record_lent_by(*method.type->parameters.front().type))
        add({*from, record, !method.is_explicit, &method});
    } else if (method.role == Function::Role::Conversion) {
      if (const auto to = record_lent_by(*method.type->inner))
        add({record, *to, !method.is_explicit, &method});
    }
  }
}

void Conversions::add_templates(size_t record,
                                const std::multimap<std::string, size_t>& instances) {
  for (const ConversionTemplate& member : model_.records[record].conversion_templates) {
    if (member.other.empty()) continue;
    const auto [first, last] = instances.equal_range(member.other);
    for (auto other = first; other != last; ++other) {
      Conversion conversion{other->second, record, !member.is_explicit};
      if (!member.is_constructor) std::swap(conversion.from, conversion.to);
      if (may_fit(member, model_.records[record], model_.records[other->second]) &&
          (member.other != model_.records[record].template_name ||
           have_related_arguments(model_.records[conversion.from], model_.records[conversion.to],
                                  model_))) {
        add(conversion);
      }
    }
  }
}

void Conversions::add(const Conversion& conversion) {
  const std::string& from = model_.records[conversion.from].spelling;
  const std::string& to = model_.records[conversion.to].spelling;
  if (from.empty() || to.empty() || conversion.from == conversion.to ||
      derives_from(conversion.from, conversion.to, model_)) {
    return;
  }
  const auto [place, is_new] = places_.try_emplace({from, to}, all_.size());
  if (is_new) all_.push_back(conversion);
  all_[place->second].is_implicit |= conversion.is_implicit;
}

const Conversion* Conversions::find_implicit(const std::string& from, const std::string& to) const {
  const auto place = places_.find({from, to});
  return place != places_.end() && all_[place->second].is_implicit ? &all_[place->second] : nullptr;
}

}  // namespace infobind
