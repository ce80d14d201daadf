#include "common/nickname.hpp"

#include <gtest/gtest.h>

namespace gridbox {
namespace {

TEST(Nickname, KeepsAnyScriptEmojiAndMarkup) {
  for (const char* name : {"Zoë", "李明", "<b>&\"x\"</b>", "👩\u200d🚀 Ann"}) {
    EXPECT_EQ(clean_nickname(name), name);
    QueryString query("by=" + encode_nickname(name));
    EXPECT_EQ(read_nickname(query, "by"), name);
  }
}

TEST(Nickname, IsOneTrimmedLineOfLimitedLength) {
  EXPECT_EQ(clean_nickname(" \n Ann \t\u2028 Lee\u00a0"), "Ann Lee");
  EXPECT_EQ(clean_nickname("ééééééééééééééééééé"), "éééééééééééééééé");
  EXPECT_EQ(clean_nickname("123456789012345 7"), "123456789012345");
}

TEST(Nickname, LosesControlsDirectionMarksAndInvalidBytes) {
  EXPECT_EQ(clean_nickname("A\x01n\u200fn\u200b\x7f"), "Ann");
  EXPECT_EQ(clean_nickname("\x80X\xffY\xc0\xafZ\xed\xa0\x80\xf4\x90\x80\x80\xe2\x82"), "XYZ");
}

TEST(Nickname, IsOptionalInALinkButMustBeBase64) {
  QueryString query("by=%%");
  EXPECT_EQ(read_nickname(query, "to"), "");
  EXPECT_TRUE(query.status());
  EXPECT_EQ(read_nickname(query, "by"), "");
  EXPECT_FALSE(query.status());
}

}  // namespace
}  // namespace gridbox
