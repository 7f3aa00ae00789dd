#include "common/array/npy.h"

#include <bit>
#include <charconv>
#include <cstring>
#include <limits>

#include "common/array/array.h"
#include "common/array/files.h"
#include "common/array/shape_info.h"
#include "common/backend.h"

namespace sd::internal {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr char kMagic[] = "\x93NUMPY";
constexpr Index kMaxDictionaryBytes = 65535;
constexpr std::pair<DataType, std::string_view> kTypeCodes[] = {
    {FLOAT32, "f4"}, {DOUBLE, "f8"}, {HALF, "f2"},  {INT8, "i1"},
    {UINT8, "u1"},   {INT32, "i4"},  {INT64, "i8"}, {BOOL, "b1"}};

struct Header {
  View view;
  /// In bytes, from the start of the file.
  Index data_offset = 0;
  /// Where the '>' of a big-endian type is, or null.
  const char* big_endian_mark = nullptr;
};

/// Reads the few Python literals that a header's dictionary can hold.
class DictionaryReader {
 public:
  explicit DictionaryReader(std::string_view text) : rest_(text) {}

  bool take(std::string_view token) {
    skip_spaces();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!take(token)) malformed(token);
  }

  std::string_view quoted(const char* what) {
    for (const char* quote : {"'", "\""}) {
      if (!take(quote)) continue;
      const std::string_view text = rest_.substr(0, rest_.find(quote));
      rest_.remove_prefix(text.size());
      expect(quote);
      return text;
    }
    malformed(what);
  }

  bool boolean() {
    if (take("True")) return true;
    expect("False");
    return false;
  }

  Dims tuple() {
    Dims values;
    for (expect("("); !take(")"); take(",")) {
      Index value = 0;
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
      if (error != std::errc()) malformed("a 64-bit extent");
      rest_.remove_prefix(end - rest_.data());
      take("L");  // Python 2 marked long integers so.
      values.push_back(value);
    }
    return values;
  }

  [[noreturn]] static void malformed(std::string_view expected) {
    fail(ND4J_STATUS_BAD_INPUT, "the .npy header is malformed: expected ", expected);
  }

 private:
  void skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  }

  std::string_view rest_;
};

DataType type_from_description(std::string_view description) {
  for (const auto& [type, code] : kTypeCodes) {
    if (description.find_first_of("<>|=") == 0 && description.substr(1) == code) return type;
  }
  std::string printable(description.substr(0, 16));
  std::ranges::replace_if(printable, [](char c) { return c < ' ' || c > '~'; }, '?');
  fail(ND4J_STATUS_BAD_INPUT, "the .npy type '", printable, "' is not supported");
}

Header parse_dictionary(std::string_view text) {
  DictionaryReader reader(text);
  std::optional<std::string_view> description;
  std::optional<bool> fortran_order;
  std::optional<Dims> shape;
  for (reader.expect("{"); !reader.take("}"); reader.take(",")) {
    const std::string_view key = reader.quoted("a key");
    reader.expect(":");
    if (key == "descr") {
      description = reader.quoted("a plain type, not a record");
    } else if (key == "fortran_order") {
      fortran_order = reader.boolean();
    } else if (key == "shape") {
      shape = reader.tuple();
    } else {
      DictionaryReader::malformed("no key but descr, fortran_order and shape");
    }
  }
  if (!description || !fortran_order || !shape)
    DictionaryReader::malformed("descr, fortran_order and shape");
  check_shape(*shape);
  return {
      dense_view(nullptr, type_from_description(*description), *shape, *fortran_order ? 'f' : 'c'),
      0, description->starts_with('>') ? description->data() : nullptr};
}

void require_bytes(Index needed, Index available) {
  if (available < needed) {
    fail(ND4J_STATUS_BAD_LENGTH, "the .npy data is truncated: it has ", available,
         " bytes and needs ", needed);
  }
}

Header parse_header(const std::byte* image, Index available) {
  const auto* text = reinterpret_cast<const char*>(image);
  if (std::strncmp(text, kMagic, std::min<Index>(available, sizeof kMagic - 1)) != 0) {
    fail(ND4J_STATUS_BAD_INPUT, "the data does not start as a .npy file does");
  }
  require_bytes(10, available);
  const auto version = static_cast<int>(image[6]);
  if (version < 1 || version > 3)
    fail(ND4J_STATUS_BAD_INPUT, ".npy version ", version, " is not supported");
  const Index start = version == 1 ? 10 : 12;
  require_bytes(start, available);
  Index length = 0;
  std::memcpy(&length, image + 8, start - 8);
  if (length > kMaxDictionaryBytes) {
    fail(ND4J_STATUS_BAD_LENGTH, "the .npy header has ", length, " bytes; the limit is ",
         kMaxDictionaryBytes);
  }
  require_bytes(start + length, available);
  Header header = parse_dictionary({text + start, static_cast<std::size_t>(length)});
  header.data_offset = start + length;
  return header;
}

Index end_of(const Header& header) {
  return header.data_offset + header.view.length() * size_of(header.view.type);
}

Bytes read_checked(const char* path) {
  InputFile file(path);
  const Index size = file.size();
  // The header comes first, so that a large file of another kind is refused at once.
  const Index head_size = std::min(size, 12 + kMaxDictionaryBytes);
  const Bytes head = file.read(0, head_size);
  const Header header = parse_header(head.get(), head_size);
  require_bytes(end_of(header), size);
  Bytes image = file.read(0, end_of(header));
  prepare_npy_image(image.get(), end_of(header));
  return image;
}

}  // namespace

void prepare_npy_image(std::byte* image, Index size) {
  Header header = parse_header(image, size);
  require_bytes(end_of(header), size);
  if (header.big_endian_mark == nullptr) return;
  image[header.big_endian_mark - reinterpret_cast<const char*>(image)] = std::byte{'<'};
  header.view.data = image + header.data_offset;
  reverse_bytes(header.view);
}

Bytes read_npy_file(const char* path) {
  require(path, "the path");
  return blaming(path, [&] { return read_checked(path); });
}

View view_of_npy(void* image) {
  std::byte* bytes = &require(static_cast<std::byte*>(image), "the .npy data");
  Header header = parse_header(bytes, std::numeric_limits<Index>::max());
  if (header.big_endian_mark != nullptr) {
    fail(ND4J_STATUS_BAD_INPUT, "the .npy data is big-endian; numpyFromFile converts such a file");
  }
  header.view.data = bytes + header.data_offset;
  attach_unchecked(header.view, header.view.data, "the .npy array");
  return header.view;
}

std::string npy_header(const View& view) {
  const auto* entry =
      std::ranges::find(kTypeCodes, view.type, &std::pair<DataType, std::string_view>::first);
  if (entry == std::end(kTypeCodes))
    fail(ND4J_STATUS_BAD_INPUT, ".npy has no type for ", view.type, "; cast the array first");
  const std::string list = to_text(view.shape);
  std::string dictionary =
      concat("{'descr': '", size_of(view.type) == 1 ? "|" : "<", entry->second,
             "', 'fortran_order': ", order_of(view) == 'f' ? "True" : "False", ", 'shape': (",
             list.substr(1, list.size() - 2), view.rank() == 1 ? "," : "", "), }");
  // The format pads the header so that the elements start at a multiple of 64 bytes.
  dictionary.append(63 - (10 + dictionary.size()) % 64, ' ').push_back('\n');
  const std::string version_and_length{1, 0, static_cast<char>(dictionary.size() % 256),
                                       static_cast<char>(dictionary.size() / 256)};
  return concat(kMagic, version_and_length, dictionary);
}

std::pair<Bytes, Index> npy_image(const View& view) {
  const std::string header = npy_header(view);
  const Index size = std::ssize(header) + view.length() * size_of(view.type);
  Bytes image = allocate_bytes(size);
  std::ranges::copy(std::as_bytes(std::span(header)), image.get());
  backend::copy(view,
                dense_view(image.get() + header.size(), view.type, view.shape, order_of(view)));
  return {std::move(image), size};
}

}  // namespace sd::internal
