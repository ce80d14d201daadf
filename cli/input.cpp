#include "cli/input.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <system_error>

#include "cli/english/english.hpp"

namespace gridbox::cli {

std::string InputFile::read(std::size_t most_bytes) const {
  const auto reject_for_errno = [this] {
    reject({.message = untranslated("cannot read it: " + std::generic_category().message(errno))});
  };
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(nullptr, std::fclose);
  if (path_ != "-") {
    opened.reset(std::fopen(path_.c_str(), "rb"));
    if (!opened) reject_for_errno();
  }
  std::FILE* const file = opened ? opened.get() : stdin;

  std::string bytes;
  std::array<char, 1U << 16U> chunk{};
  while (std::feof(file) == 0 && bytes.size() <= most_bytes) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file));
    if (std::ferror(file) != 0) reject_for_errno();
  }
  return bytes;
}

void InputFile::reject(const Error& error) const {
  const std::string line = error.line > 0 ? fmt::format(", line {}", error.line) : "";
  throw std::runtime_error(fmt::format("{}{}: {}", name(), line, english(error.message)));
}

}  // namespace gridbox::cli
