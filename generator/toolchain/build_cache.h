#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "generator/emit/files.h"

namespace infobind {

// One hash of all the parts, in their order.
std::string key_of(const std::vector<std::string>& parts);
std::string key_of(const Files& files);

// By path.
using FileHashes = std::map<std::string, std::string>;

bool are_unchanged(const FileHashes& files);

// Results of earlier runs, each under a hash of all that it depends on. Whatever goes wrong with
// the folder or an entry only makes a run do the work again.
class BuildCache {
 public:
  static constexpr uintmax_t kUsualBytes = uintmax_t{1} << 30U;

  // Keeps nothing.
  BuildCache() = default;
  BuildCache(std::filesystem::path folder, uintmax_t most_bytes);
  // In the user's cache folder, if there is one.
  static BuildCache of_user();

  bool is_on() const { return !folder_.empty(); }
  std::optional<Files> load(const std::string& key) const;
  void store(const std::string& key, const Files& files) const;
  // Removes the entries that were used longest ago, until the rest fit.
  void trim() const;

 private:
  std::filesystem::path file_for(const std::string& key) const;

  std::filesystem::path folder_;
  uintmax_t most_bytes_ = 0;
};

}  // namespace infobind
