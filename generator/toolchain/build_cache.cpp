#include "generator/toolchain/build_cache.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>

#include "infomap/diagnostics.h"
#include "infomap/files.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

constexpr size_t kHashLength = 32;
const std::string kExtension = ".entry";

// Each name and each content follows its length and a space.
std::string packed(const Files& files) {
  std::string bytes;
  for (const auto& [name, contents] : files) {
    bytes += fmt::format("{} {}{} ", name.size(), name, contents.size());
    bytes += contents;
  }
  return bytes;
}

Files unpacked(std::string_view bytes) {
  const auto next = [&] {
    size_t length = 0;
    std::from_chars(bytes.begin(), bytes.end(), length);
    const std::string_view field = bytes.substr(bytes.find(' ') + 1, length);
    bytes = {field.end(), bytes.end()};
    return std::string(field);
  };
  Files files;
  while (!bytes.empty()) {
    std::string name = next();
    files.emplace(std::move(name), next());
  }
  return files;
}

}  // namespace

std::string key_of(const std::vector<std::string>& parts) {
  std::string hashes;
  for (const std::string& part : parts) hashes += content_hash(part);
  return content_hash(hashes);
}

std::string key_of(const Files& files) {
  std::string hashes;
  for (const auto& [name, contents] : files) hashes += content_hash(name) + content_hash(contents);
  return content_hash(hashes);
}

bool are_unchanged(const FileHashes& files) {
  return std::ranges::all_of(files, [](const auto& file) {
    return fs::is_regular_file(file.first) && content_hash(read_file(file.first)) == file.second;
  });
}

BuildCache::BuildCache(fs::path folder, uintmax_t most_bytes)
    : folder_(std::move(folder)), most_bytes_(most_bytes) {}

BuildCache BuildCache::of_user() {
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), {"HOME", ".cache"}}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder == '/')
      return {fs::path(folder) / below / "infobind-builds", kUsualBytes};
  }
  return {};
}

fs::path BuildCache::file_for(const std::string& key) const {
  // Another build of this program may mean something else by the same key.
  static const std::string kProgram = content_hash(read_file("/proc/self/exe"));
  return folder_ / (content_hash(kProgram + key) + kExtension);
}

std::optional<Files> BuildCache::load(const std::string& key) const {
  if (!is_on()) return {};
  const fs::path file = file_for(key);
  std::string entry;
  try {
    entry = read_file(file);
  } catch (const Failure&) {
    return {};
  }
  const std::string_view bytes =
      std::string_view(entry).substr(std::min(kHashLength, entry.size()));
  if (!entry.starts_with(content_hash(key + content_hash(bytes)))) return {};
  std::error_code read_only;
  fs::last_write_time(file, fs::file_time_type::clock::now(), read_only);
  return unpacked(bytes);
}

void BuildCache::store(const std::string& key, const Files& files) const {
  if (!is_on()) return;
  const std::string bytes = packed(files);
  const fs::path file = file_for(key);
  const fs::path partial =
      fs::path(file).replace_extension(fmt::format("{}{}", getpid(), kExtension));
  std::error_code ignored;
  try {
    write_file(partial, content_hash(key + content_hash(bytes)) + bytes);
    fs::rename(partial, file, ignored);
  } catch (const Failure&) {
    fs::remove(partial, ignored);
  }
}

void BuildCache::trim() const {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  std::error_code gone;
  for (fs::directory_iterator entry(folder_, gone), end; entry != end; entry.increment(gone)) {
    if (entry->path().extension() == kExtension)
      newest_first.emplace(entry->last_write_time(gone), entry->path());
  }
  uintmax_t total = 0;
  for (const auto& [time, file] : newest_first) {
    const uintmax_t size = fs::file_size(file, gone);
    if (gone) continue;
    total += size;
    if (total > most_bytes_) fs::remove(file, gone);
  }
}

}  // namespace infobind
