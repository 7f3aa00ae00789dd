#pragma once

#include <optional>
#include <string>
#include <vector>

namespace infobind {

// An entry of `keeps`, such as "texture[slot]". A name is a parameter's, its position as in "#2",
// or "this".
struct KeptName {
  std::string name;
  std::vector<std::string> index;
};

std::optional<KeptName> parse_kept_name(const std::string& text);

}  // namespace infobind
