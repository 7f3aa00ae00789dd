#include "common/array/npz.h"

#include <zlib.h>

#include <cstring>
#include <limits>

#include "common/array/files.h"
#include "common/array/npy.h"

namespace sd::internal {
namespace {

/// In a field of 32 bits, this says that a ZIP64 field has the value.
constexpr Index kSeeZip64 = 0xFFFFFFFF;

[[noreturn]] void malformed(const char* cause) {
  fail(ND4J_STATUS_BAD_INPUT, "it is not a whole .npz file: ", cause);
}

/// Reads a record's little-endian fields in turn.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : rest_(bytes) {}
  Fields(const Bytes& bytes, Index size)
      : rest_(reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)) {}

  std::string_view rest() const { return rest_; }

  std::string_view take(Index count) {
    if (count > std::ssize(rest_)) malformed("a record is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  Index number(int bytes) {
    Index value = 0;
    std::memcpy(&value, take(bytes).data(), bytes);
    if (value < 0) malformed("a size overflows");
    return value;
  }

  void expect(std::string_view signature) {
    if (take(std::ssize(signature)) != signature) malformed("a record is not where it should be");
  }

 private:
  std::string_view rest_;
};

struct Directory {
  Index members;
  Index size;
  Index offset;
};

struct Member {
  std::string name;
  Index method = 0;
  Index checksum = 0;
  Index stored_size = 0;
  Index size = 0;
  Index offset = 0;
};

/// From the record that ends the archive, after which there may be a comment.
Directory find_directory(InputFile& file) {
  constexpr Index kEndSize = 22;
  constexpr Index kLongestComment = 65535;
  constexpr Index kLocatorSize = 20;
  constexpr Index kZip64EndSize = 56;
  const Index tail_size = std::min<Index>(file.size(), kLocatorSize + kEndSize + kLongestComment);
  const Bytes tail_bytes = file.read(file.size() - tail_size, tail_size);
  const std::string_view tail = Fields(tail_bytes, tail_size).rest();
  const std::size_t end = tail.rfind("PK\5\6");
  if (end == std::string_view::npos) malformed("it has no ZIP directory");
  if (end < kLocatorSize || !tail.substr(end - kLocatorSize).starts_with("PK\6\7")) {
    Fields record(Fields(tail.substr(end)).take(kEndSize));
    record.take(10);
    return {record.number(2), record.number(4), record.number(4)};
  }
  const Bytes bytes = file.read(Fields(tail.substr(end - 12)).number(8), kZip64EndSize);
  Fields record(bytes, kZip64EndSize);
  record.expect("PK\6\6");
  record.take(28);
  return {record.number(8), record.number(8), record.number(8)};
}

void widen(Member& member, Fields extras) {
  constexpr Index kZip64Tag = 1;
  while (!extras.rest().empty()) {
    const Index tag = extras.number(2);
    Fields extra(extras.take(extras.number(2)));
    if (tag != kZip64Tag) continue;
    for (Index* field : {&member.size, &member.stored_size, &member.offset}) {
      if (*field == kSeeZip64) *field = extra.number(8);
    }
  }
}

Member next_member(Fields& directory) {
  Member member;
  directory.expect("PK\1\2");
  directory.take(4);
  if ((directory.number(2) & 1) != 0) fail(ND4J_STATUS_BAD_INPUT, "it is encrypted");
  member.method = directory.number(2);
  directory.take(4);
  member.checksum = directory.number(4);
  member.stored_size = directory.number(4);
  member.size = directory.number(4);
  const Index name_size = directory.number(2);
  const Index extras_size = directory.number(2);
  const Index comment_size = directory.number(2);
  directory.take(8);
  member.offset = directory.number(4);
  member.name = directory.take(name_size);
  widen(member, Fields(directory.take(extras_size)));
  directory.take(comment_size);
  return member;
}

Bytes inflated(const Bytes& stored, const Member& member) {
  constexpr Index kBestRatio = 1032;
  if (member.size / kBestRatio > member.stored_size) malformed("deflate cannot reach its size");
  Bytes image = allocate_bytes(member.size);
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<Bytef*>(stored.get());
  stream.next_out = reinterpret_cast<Bytef*>(image.get());
  // zlib counts what is available in 32 bits.
  const auto piece = [](Index size, uLong done) {
    return static_cast<uInt>(
        std::min<Index>(size - static_cast<Index>(done), std::numeric_limits<uInt>::max()));
  };
  int status = Z_OK;
  while (status == Z_OK) {
    stream.avail_in = piece(member.stored_size, stream.total_in);
    stream.avail_out = piece(member.size, stream.total_out);
    status = inflate(&stream, Z_NO_FLUSH);
  }
  const auto written = static_cast<Index>(stream.total_out);
  inflateEnd(&stream);
  if (status != Z_STREAM_END || written != member.size) malformed("its data does not inflate");
  return image;
}

Bytes image_of(InputFile& file, const Member& member) {
  constexpr Index kHeaderSize = 30;
  constexpr Index kStored = 0;
  if (member.method != kStored && member.method != Z_DEFLATED)
    fail(ND4J_STATUS_BAD_INPUT, "ZIP compression method ", member.method, " is not supported");
  if (member.method == kStored && member.size != member.stored_size)
    malformed("its two sizes differ");
  const Bytes header_bytes = file.read(member.offset, kHeaderSize);
  Fields header(header_bytes, kHeaderSize);
  header.expect("PK\3\4");
  header.take(22);
  const Index name_size = header.number(2);
  Bytes image =
      file.read(member.offset + kHeaderSize + name_size + header.number(2), member.stored_size);
  if (member.method == Z_DEFLATED) image = inflated(image, member);
  if (static_cast<Index>(crc32_z(0, reinterpret_cast<const Bytef*>(image.get()), member.size)) !=
      member.checksum)
    malformed("its checksum is wrong");
  prepare_npy_image(image.get(), member.size);
  view_of_npy(image.get());
  return image;
}

std::map<std::string, Bytes> read_members(const char* path) {
  InputFile file(path);
  const Directory place = find_directory(file);
  const Bytes bytes = file.read(place.offset, place.size);
  std::map<std::string, Bytes> images;
  // Members that shared their bytes could fill any amount of memory.
  Index unclaimed = file.size();
  for (Fields directory(bytes, place.size); !directory.rest().empty();) {
    const Member member = next_member(directory);
    blaming(member.name, [&] {
      if (member.stored_size > unclaimed) malformed("the members are larger than the file");
      unclaimed -= member.stored_size;
      const std::size_t suffix = member.name.ends_with(".npy") ? 4 : 0;
      if (!images
               .emplace(member.name.substr(0, member.name.size() - suffix), image_of(file, member))
               .second)
        malformed("another member has the same name");
    });
  }
  if (std::ssize(images) != place.members)
    malformed("its directory has the wrong number of members");
  return images;
}

}  // namespace

std::map<std::string, Bytes> read_npz_file(const char* path) {
  require(path, "the path");
  return blaming(path, [&] { return read_members(path); });
}

}  // namespace sd::internal
