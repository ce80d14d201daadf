#include "common/base64.hpp"

#include <algorithm>

#include <boost/beast/core/detail/base64.hpp>

#include "common/text.hpp"

namespace gridbox {

namespace base64 = boost::beast::detail::base64;

std::string to_base64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '=');
  base64::encode(text.data(), bytes.data(), bytes.size());
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  return std::string(trim(text, "="));
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string digits(trim(text, "="));
  std::ranges::replace(digits, '-', '+');
  std::ranges::replace(digits, '_', '/');
  std::string bytes(digits.size(), '\0');
  const auto [written, read] = base64::decode(bytes.data(), digits.data(), digits.size());
  if (read < digits.size()) return std::nullopt;
  return bytes.substr(0, written);
}

}  // namespace gridbox
