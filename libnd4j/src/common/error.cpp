#include "common/error.h"

#include <array>
#include <charconv>

namespace sd::internal {

std::string to_text(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

}  // namespace sd::internal
