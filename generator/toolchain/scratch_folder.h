#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace infobind {

// A new private folder, removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return (path_ / name).string(); }

 private:
  std::filesystem::path path_;
};

// The files at any depth, by their paths from `folder`.
std::set<std::string> files_under(const std::filesystem::path& folder);

}  // namespace infobind
