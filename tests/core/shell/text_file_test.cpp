#include "common/text_file.hpp"

#include <gmock/gmock.h>

#include "common/text.hpp"
#include "support.hpp"

namespace gridbox {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

TEST(TextFile, EveryEncodingAndLineEndReadsAlike) {
  for (const std::string& bytes : {"a\nb"s, "a\r\nb"s, "a\rb"s, "\ufeffa\nb\x1a"s,
                                   "\xff\xfe"
                                   "a\0\n\0b\0"s,
                                   "\xfe\xff\0a\0\n\0b"s}) {
    EXPECT_EQ(must(decode_text_file(bytes)), "a\nb");
  }
}

TEST(TextFile, DecodesUtf16BeyondAscii) {
  EXPECT_EQ(must(decode_text_file("\xff\xfe\xe9\0\xac\x20\x3d\xd8\xe5\xdf"s)), "é€🟥");
}

TEST(TextFile, DamagedUtf16IsReplaced) {
  EXPECT_EQ(must(decode_text_file("\xff\xfex\0y"s)), "x");               // Half a code unit.
  EXPECT_EQ(must(decode_text_file("\xff\xfex\0\x3d\xd8"s)), "x\ufffd");  // A high surrogate alone.
  EXPECT_EQ(must(decode_text_file("\xff\xfe\xe5\xdfx\0"s)), "\ufffdx");  // A low surrogate alone.
  EXPECT_EQ(must(decode_text_file("\xfe\xff\xd8\x3d\0x\0y"s)), "\ufffdy");   // A false pair.
  EXPECT_EQ(must(decode_text_file("\xfe\xff\xd8\x3d\xd8\x3d"s)), "\ufffd");  // Two high surrogates.
}

TEST(TextFile, Utf16WithoutAByteOrderMarkIsRefused) {
  EXPECT_THAT(refusal(decode_text_file("a\0\n\0b\0"s)), HasSubstr("save the file as UTF-8"));
}

TEST(TextFile, FullWidthCharactersBecomeAsciiAndTheirNeighboursStay) {
  EXPECT_EQ(must(decode_text_file("\uff00！１Ｚ～\uff5f\xef\xbc")), "\uff00!1Z~\uff5f\ufffd");
}

TEST(Text, FirstCharactersAreWholeAndStayWithinTextThatIsNotUtf8) {
  EXPECT_EQ(first_characters("é🟥x", 0), "");
  EXPECT_EQ(first_characters("é🟥x", 2), "é🟥");
  EXPECT_EQ(first_characters("é🟥x", 9), "é🟥x");
  EXPECT_EQ(first_characters("\xe9xy", 1), "\xe9");
  EXPECT_EQ(first_characters("x\xf0\x9f", 2), "x\xf0\x9f");
}

TEST(TextFile, RefusesWhatIsNotText) {
  EXPECT_THAT(refusal(decode_text_file("\x89PNG\r\n\x1a\n\0\0"s)), HasSubstr("not a text file"));
  EXPECT_THAT(refusal(decode_text_file("PK\x03\x04")), HasSubstr("save it as CSV"));
  EXPECT_THAT(refusal(decode_text_file(std::string(kMaxTextFileBytes + 1, '1'))),
              HasSubstr("32 MB"));
}

TEST(TextFile, LinesKeepTheirNumbersAndKnowWhatWasBlank) {
  EXPECT_THAT(content_lines("\n a # note\n# only a note\nb\n,,,\nc"),
              ElementsAre(FieldsAre("a", 2, false, " a "), FieldsAre("b", 4, false, "b"),
                          FieldsAre("c", 6, true, "c")));
}

TEST(Text, QuotesAreShortWholeCharactersAndHarmlessInATerminal) {
  EXPECT_EQ(quote("a\x1b[2Jb"), "\"a [2Jb\"");
  const std::string start(39, 'x');
  EXPECT_EQ(quote(start + "éé"), '"' + start + "é…\"");
}

TEST(TextFile, InvalidBytesAreReplacedAndTheirNeighboursStay) {
  EXPECT_EQ(must(decode_source_file("a é ⛏ 🟨")), "a é ⛏ 🟨");
  EXPECT_EQ(must(decode_source_file("caf\xe9\n\xa3")), "caf\ufffd\n\ufffd");
  EXPECT_EQ(must(decode_source_file("caf\xe9\n")), "caf\ufffd\n");
  EXPECT_EQ(must(decode_source_file("\xc0\xaf \xed\xa0\xa3 \xe2")), "\ufffd \ufffd \ufffd");
}

TEST(TextFile, AReplacedCharacterCanBeRefusedWithAdvice) {
  EXPECT_EQ(refusal(check_encoding("café", 3)), "accepted");
  EXPECT_EQ(
      refusal(check_encoding(to_valid_utf8("caf\xe9"), 3)),
      "3: “caf\ufffd” has a character that could not be read. Please save the file as UTF-8.");
}

}  // namespace
}  // namespace gridbox
