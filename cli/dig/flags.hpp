#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dig/hide/method.hpp"
#include "dig/rules/rules.hpp"

namespace gridbox::cli {

/// The command-line flags that describe a stack. Several `dig` commands have them.
class StackFlags {
public:
  void add_to(CLI::App& command);

  /// Returns the terms of the chosen level of Normal, changed by the other flags.
  [[nodiscard]] dig::RoundTerms terms() const;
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

/// Finds a built-in method by name. If there is none, it throws a usage error that lists them all.
[[nodiscard]] const dig::HideMethod* method_named(const std::string& name);

}  // namespace gridbox::cli
