#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/json.hpp"
#include "dig/balance/survey.hpp"
#include "dig/workshop/script.hpp"

namespace gridbox::dig::workshop {

/// The requests of the worker that runs scripts: it supplies their chance, judges what they hide,
/// and surveys it. `web/workshop/protocol.ts` lists them.
class Lab {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);

  /// The numbers of the last `random` request, as doubles.
  [[nodiscard]] std::span<const std::byte> data() const {
    return std::as_bytes(std::span(numbers_));
  }

private:
  Result<Json> draw(const JsonReader& request);
  Result<Json> inspect(const JsonReader& request);
  [[nodiscard]] Result<Json> survey_built_in(const JsonReader& request) const;

  Setup setup_ = Setup::usual();
  std::optional<Survey> survey_;  ///< Of the stacks that have passed since `begin`.
  std::vector<double> numbers_;
};

}  // namespace gridbox::dig::workshop
