#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>

#include "common/json.hpp"
#include "common/random.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace gridbox::fuzz {

inline Json mutated_text(std::string text) {
  const std::size_t size = text.size();
  text.resize(size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

inline Json mutated_number(double number, Random& random) {
  constexpr std::array kEdges{0.0, -1.0,   0.5,    255.0,  9999.0, 1e6,
                              1e9, 0x1p31, 0x1p32, 0x1p53, -1e9,   1e300};
  const double chosen = random.below(2) == 0
                            ? number + random.below(9) - 4
                            : kEdges[random.below(kEdges.size())] - random.below(2);
  const bool is_whole = std::abs(chosen) <= 0x1p53 &&
                        chosen == static_cast<double>(static_cast<std::int64_t>(chosen));
  return is_whole ? Json(static_cast<std::int64_t>(chosen)) : Json(chosen);
}

/// Changes one value somewhere in a document. Changing bytes would nearly always just break the
/// syntax, and never reach the checks behind it.
inline void mutate(Json& document, Random& random) {
  Json* value = &document;
  while (value->is_structured() && !value->empty() && random.below(20) > 0) {
    value = &*std::next(value->begin(), random.below(static_cast<int>(value->size())));
  }
  if (value->is_string()) {
    *value = mutated_text(value->get<std::string>());
  } else if (value->is_number() || value->is_null()) {
    *value = mutated_number(value->is_null() ? 0 : value->get<double>(), random);
  } else if (value->is_boolean()) {
    *value = !value->get<bool>();
  } else if (value->is_array() && !value->empty() && random.below(2) == 0) {
    value->push_back(Json(value->front()));
  } else if (!value->empty()) {
    value->erase(std::next(value->begin(), random.below(static_cast<int>(value->size()))));
  }
}

}  // namespace gridbox::fuzz
