#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dig/hide/method.hpp"
#include "dig/round/terms.hpp"

namespace gridbox::cli {

/// The flags that describe a stack, which the `dig` commands share.
class StackFlags {
public:
  void add_to(CLI::App& command);

  /// The level's terms, with whatever the other flags change.
  [[nodiscard]] dig::Terms terms() const;
  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  /// Throws a usage error for a parameter that none of the methods has, or that is out of range.
  [[nodiscard]] dig::Params params_for(std::span<const dig::HideMethod* const> methods) const;

private:
  int level_ = 1;
  std::optional<int> width_;
  std::optional<int> height_;
  std::optional<int> depth_;
  std::optional<dig::Pebble> total_;
  std::uint64_t seed_ = 1;
  std::vector<std::string> params_;
};

/// Throws a usage error that lists the methods, if there is none of that name.
[[nodiscard]] const dig::HideMethod* method_named(const std::string& name);

}  // namespace gridbox::cli
