#pragma once

#include <optional>
#include <string>

#include "dig/expedition/run.hpp"

/// The analyst's choices between sites.
namespace gridbox::dig::expedition {

struct Purchase {
  Tool tool = Tool::Scanner;
  std::optional<Tool> instead_of = std::nullopt;
};

/// The tool that adds the most beyond its price, if any does.
[[nodiscard]] std::optional<Purchase> best_purchase(const Camp& camp);

/// The site that should leave the most over, allowing for the risk of a miss.
[[nodiscard]] Shape best_shape(const Camp& camp, Analyst& analyst);

/// One of those choices, as a hint.
struct Counsel {
  std::optional<Purchase> purchase = std::nullopt;
  std::optional<Shape> shape = std::nullopt;
  std::string reason;
};

/// The run must be at its tools, or at the fork.
[[nodiscard]] Counsel counsel_for(const Run& run, Analyst& analyst);

}  // namespace gridbox::dig::expedition
