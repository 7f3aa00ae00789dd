#include "infomap/diagnostics.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace infobind {

std::string to_string(const Location& location) {
  if (location.file.empty()) return "infobind";
  if (location.line == 0) return location.file;
  return fmt::format("{}:{}:{}", location.file, location.line, location.column);
}

std::string to_string(const Diagnostic& diagnostic) {
  constexpr std::array kLabels{"note", "warning", "error"};
  return fmt::format("{}: {}: {}", to_string(diagnostic.location),
                     kLabels.at(static_cast<size_t>(diagnostic.severity)), diagnostic.message);
}

void Diagnostics::add(Diagnostic diagnostic) {
  // Repeats come close together, from a forEach or from the overloads of one declaration.
  constexpr size_t kRecent = 256;
  const auto recent = all_.end() - static_cast<std::ptrdiff_t>(std::min(all_.size(), kRecent));
  if (std::find(recent, all_.end(), diagnostic) == all_.end()) {
    all_.push_back(std::move(diagnostic));
  }
}

void Diagnostics::error(Location location, std::string message) {
  add({Severity::Error, std::move(location), std::move(message)});
}

void Diagnostics::warning(Location location, std::string message) {
  add({Severity::Warning, std::move(location), std::move(message)});
}

int Diagnostics::count(Severity severity) const {
  return static_cast<int>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

}  // namespace infobind
