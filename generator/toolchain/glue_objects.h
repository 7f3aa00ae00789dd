#pragma once

#include "generator/toolchain/jar_inputs.h"

namespace infobind {

// The object files of a binding's glue and JNI layer. Those that the cache has are not compiled.
class GlueObjects {
 public:
  GlueObjects(const GlueInputs& inputs, const std::filesystem::path& scratch);

  // Longest first.
  const std::vector<Command>& commands() const { return commands_; }
  // Call once the command with this index has succeeded.
  void keep(size_t command) const;

  const std::vector<std::string>& files() const { return files_; }

 private:
  Command compiler_for(const std::string& source) const;
  std::string key_for(const Files& sources, const Command& compiler, bool has_headers);

  const GlueInputs& in_;
  std::vector<std::string> files_;
  std::vector<Command> commands_;
  std::vector<std::string> keys_;
  std::map<Command, std::string> identities_;
};

}  // namespace infobind
