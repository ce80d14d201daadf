#include "common/base64.hpp"

#include <gtest/gtest.h>

namespace gridbox {
namespace {

TEST(Base64, WritesTheUrlAlphabetWithoutPadding) {
  EXPECT_EQ(to_base64(""), "");
  EXPECT_EQ(to_base64("d"), "ZA");
  EXPECT_EQ(to_base64("di"), "ZGk");
  EXPECT_EQ(to_base64("dig"), "ZGln");
  EXPECT_EQ(to_base64("\xfb\xff"), "-_8");
}

TEST(Base64, EveryByteSurvivesAtEveryLength) {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) {
    EXPECT_EQ(from_base64(to_base64(bytes)), bytes);
    bytes += static_cast<char>(255 - byte);
  }
}

TEST(Base64, ReadsBothAlphabetsAndNothingElse) {
  EXPECT_EQ(from_base64("-_8"), "\xfb\xff");
  EXPECT_EQ(from_base64("+/8="), "\xfb\xff");
  EXPECT_EQ(from_base64("ZG ln"), std::nullopt);
}

}  // namespace
}  // namespace gridbox
