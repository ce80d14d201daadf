#include "common/packed_digits.hpp"

#include <cmath>

#include "common/random.hpp"
#include "support.hpp"

namespace gridbox {
namespace {

TEST(PackedDigits, ReadBackAndWasteAtMostOneCharacter) {
  Random random(1);
  for (const int base : {2, 3, 6, 10, 64, 66, 255}) {
    std::vector<std::uint8_t> digits;
    while (digits.size() < 60) {
      const std::string text = pack_digits(digits, base);
      EXPECT_EQ(unpack_digits(text, base), digits);
      EXPECT_LE(text.size(), 1 + (std::log2(base) * std::ssize(digits) / 6) + 0.2);
      digits.push_back(static_cast<std::uint8_t>(random.below(base)));
    }
  }
}

TEST(PackedDigits, KeepLeadingZerosAndRefuseOtherTexts) {
  const std::vector<std::uint8_t> zeros(7, 0);
  EXPECT_EQ(unpack_digits(pack_digits(zeros, 6), 6), zeros);
  EXPECT_EQ(unpack_digits("a b", 6), std::nullopt);
  EXPECT_EQ(unpack_digits(std::string(kMaxPackedLength + 1, 'A'), 6), std::nullopt);
}

}  // namespace
}  // namespace gridbox
