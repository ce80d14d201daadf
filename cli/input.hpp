#pragma once

#include <string>
#include <utility>

#include "common/text_file.hpp"

namespace gridbox::cli {

/// A file named on the command line, where `-` is standard input.
class InputFile {
public:
  explicit InputFile(std::string path) : path_(std::move(path)) {}

  [[nodiscard]] std::string name() const { return path_ == "-" ? "standard input" : path_; }

  /// Reads the file's bytes. It stops just past `most_bytes`, so that an endless stream fails
  /// quickly.
  [[nodiscard]] std::string read(std::size_t most_bytes = kMaxTextFileBytes) const;

  /// Ends the command with a message that names the file, the line and the cause.
  [[noreturn]] void reject(const Error& error) const;

private:
  std::string path_;
};

}  // namespace gridbox::cli
