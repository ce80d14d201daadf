#include "common/base64.hpp"

#include <algorithm>

#include <boost/archive/iterators/transform_width.hpp>

#include "common/text.hpp"

namespace gridbox {
namespace {

/// Reads `values` as a stream of `From` bits each, and returns its first `count` groups of `To`
/// bits.
template <int From, int To>
std::string regroup_bits(const std::string& values, std::size_t count) {
  // An incomplete last group is filled from the string's terminating zero.
  boost::archive::iterators::transform_width<const char*, To, From> group(values.c_str());
  std::string groups(count, '\0');
  std::ranges::generate(groups, [&group] {
    const char value = *group;
    ++group;
    return value;
  });
  return groups;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text = regroup_bits<8, 6>(std::string(bytes), ((4 * bytes.size()) + 2) / 3);
  for (char& digit : text) digit = kBase64Digits[digit];
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string values(trim(text, "="));
  std::ranges::replace(values, '+', '-');
  std::ranges::replace(values, '/', '_');
  for (char& digit : values) {
    const std::size_t value = kBase64Digits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    digit = static_cast<char>(value);
  }
  return regroup_bits<6, 8>(values, 3 * values.size() / 4);
}

}  // namespace gridbox
