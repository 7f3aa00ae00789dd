// Follows NumPy's default print options.
#include <charconv>
#include <cmath>
#include <ostream>

#include "common/cpp_api/access.h"
#include "common/ops/elementwise.h"

namespace sd {

using namespace internal;

namespace {

constexpr Index kAbridgeAbove = 1000;
constexpr Index kEdgeItems = 3;
constexpr int kMaxDecimals = 8;
constexpr Index kLineWidth = 75;

using Words = std::vector<std::string>;

/// Which positions of each axis are shown. -1 stands for the ellipsis.
std::vector<Index> shown_positions(Index extent, bool abridged) {
  std::vector<Index> positions;
  for (Index i = 0; i < extent; ++i) {
    if (abridged && i == kEdgeItems && extent > 2 * kEdgeItems) {
      positions.push_back(-1);
      i = extent - kEdgeItems;
    }
    positions.push_back(i);
  }
  return positions;
}

template <class T>
void collect_shown(const View& view, bool abridged, std::vector<T>& values) {
  if (view.rank() == 0) return assign(view, scalar_view(values.emplace_back()));
  for (const Index position : shown_positions(view.shape[0], abridged)) {
    if (position >= 0) collect_shown(indexed(view, 0, position), abridged, values);
  }
}

std::string print(double value, std::chars_format format, int decimals) {
  std::array<char, 64> text{};
  return {text.data(), std::to_chars(text.begin(), text.end(), value, format, decimals).ptr};
}

/// The fewest decimals that tell a finite value from its neighbours in `type`.
int decimals_needed(double value, DataType type, std::chars_format format, int limit) {
  for (int decimals = 0; decimals < limit; ++decimals) {
    const std::string text = print(value, format, decimals);
    double parsed = 0;
    std::from_chars(text.data(), text.data() + text.size(), parsed);
    if (with_element_type(type, [&]<class T>(T) { return convert<double>(convert<T>(parsed)); }) ==
        value)
      return decimals;
  }
  const std::string text = print(value, format, limit);
  const std::string digits = text.substr(0, text.find('e'));
  return static_cast<int>(digits.find_last_not_of('0') - digits.find('.'));
}

std::string non_finite_word(double value) {
  if (std::isnan(value)) return "nan";
  return value > 0 ? "inf" : "-inf";
}

bool needs_exponents(const std::vector<double>& values) {
  double smallest = HUGE_VAL;
  double largest = 0;
  for (const double value : values) {
    if (value == 0 || !std::isfinite(value)) continue;
    smallest = std::min(smallest, std::abs(value));
    largest = std::max(largest, std::abs(value));
  }
  return largest >= 1e8 || smallest < 1e-4 || largest / smallest > 1e3;
}

Words floating_words(const std::vector<double>& values, DataType type) {
  const bool exponents = needs_exponents(values);
  const auto format = exponents ? std::chars_format::scientific : std::chars_format::fixed;
  int most = 0;
  for (const double value : values) {
    if (std::isfinite(value))
      most = std::max(most, decimals_needed(value, type, format, kMaxDecimals));
  }
  Words words;
  for (const double value : values) {
    if (!std::isfinite(value)) {
      words.push_back(non_finite_word(value));
      continue;
    }
    // Exponents line up by padding with zeros, and plain decimals by padding with spaces.
    const int decimals = exponents ? most : decimals_needed(value, type, format, kMaxDecimals);
    std::string word = print(value, format, decimals);
    if (decimals == 0) word.insert(std::min(word.find('e'), word.size()), 1, '.');
    words.push_back(word.append(most - decimals, ' '));
  }
  return words;
}

/// NumPy prints a value of rank 0 as Python prints a float.
std::string lone_floating_word(double value, DataType type) {
  if (!std::isfinite(value)) return non_finite_word(value);
  constexpr int kEveryDigit = 20;
  const bool plain = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e16);
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  return print(value, format,
               std::max(decimals_needed(value, type, format, kEveryDigit), plain ? 1 : 0));
}

Words words_of(const View& view, bool abridged) {
  if (is_floating(view.type)) {
    std::vector<double> values;
    collect_shown(view, abridged, values);
    return view.rank() == 0 ? Words{lone_floating_word(values[0], view.type)}
                            : floating_words(values, view.type);
  }
  std::vector<std::int64_t> values;
  collect_shown(view, abridged, values);
  Words words;
  const char* truth = view.rank() == 0 ? "True" : " True";
  for (const std::int64_t value : values) {
    words.push_back(view.type != BOOL ? std::to_string(value) : value != 0 ? truth : "False");
  }
  return words;
}

/// Sets words of one width out in nested brackets.
class Layout {
 public:
  Layout(const Dims& shape, bool abridged, Words words)
      : shape_(shape), abridged_(abridged), words_(std::move(words)) {
    std::size_t width = 0;
    for (const std::string& word : words_) width = std::max(width, word.size());
    for (std::string& word : words_) word.insert(0, width - word.size(), ' ');
    add_axis(0);
  }

  const std::string& text() const { return text_; }

 private:
  void add_axis(int axis) {
    if (axis == shape_.size()) {
      text_ += words_[next_++];
      return;
    }
    text_ += '[';
    for (const Index position : shown_positions(shape_[axis], abridged_)) {
      if (position != 0) separate(axis, position < 0 ? 3 : std::ssize(words_[0]));
      if (position < 0) {
        text_ += "...";
      } else {
        add_axis(axis + 1);
      }
    }
    text_ += ']';
  }

  void separate(int axis, Index next_width) {
    const int blank_lines = shape_.size() - 1 - axis;
    if (blank_lines == 0 &&
        std::ssize(text_) - line_start_ + 1 + next_width <= kLineWidth - shape_.size()) {
      text_ += ' ';
      return;
    }
    text_.erase(text_.find_last_not_of(' ') + 1).append(std::max(blank_lines, 1), '\n');
    line_start_ = std::ssize(text_);
    text_.append(axis + 1, ' ');
  }

  const Dims& shape_;
  bool abridged_;
  Words words_;
  std::size_t next_ = 0;
  std::string text_;
  Index line_start_ = 0;
};

}  // namespace

std::string NDArray::toString() const {
  if (isEmpty()) return "[]";
  const bool abridged = lengthOf() > kAbridgeAbove;
  return Layout(array_->shape, abridged, words_of(*array_, abridged)).text();
}

std::ostream& operator<<(std::ostream& stream, const NDArray& array) {
  return stream << array.toString();
}

}  // namespace sd
