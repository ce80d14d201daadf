#include "common/phrase.hpp"

#include <gmock/gmock.h>

#include "common/message_json.hpp"
#include "support.hpp"

namespace gridbox {
namespace {

Phrase on_line(int line, const Phrase& reason) {
  return phrase("common.onLine", {{"reason", reason}, {"line", line}});
}

TEST(Phrase, SurvivesJsonWithItsValuesInAnyOrder) {
  const Phrase nested = on_line(3, phrase("common.link.missingPart", {{"part", "seed"}}));
  const std::string text = to_text(json_of(nested));
  EXPECT_EQ(text, R"({"id":"common.onLine","values":{"line":3.0,"reason":)"
                  R"({"id":"common.link.missingPart","values":{"part":"seed"}}}})");
  EXPECT_EQ(testing::must(read_json<Phrase>(testing::must(parse_json(text)))), nested);
}

TEST(Phrase, UntranslatedTextIsAPlainString) {
  EXPECT_EQ(to_text(json_of(untranslated("My level"))), R"("My level")");
  EXPECT_EQ(testing::must(read_json<Phrase>(Json("My level"))), untranslated("My level"));
}

TEST(Phrase, RefusesJsonOfAnotherShape) {
  for (const char* text :
       {"7", R"({"id":"a"})", R"({"values":{}})", R"({"id":"a","values":{"b":[]}})"}) {
    EXPECT_FALSE(read_json<Phrase>(testing::must(parse_json(text)))) << text;
  }
}

TEST(Phrase, IsEqualOnlyWithTheSameMessageAndValues) {
  const Phrase undo = phrase("common.nothingToUndo");
  EXPECT_EQ(on_line(1, undo), phrase("common.onLine", {{"line", 1.0}, {"reason", undo}}));
  EXPECT_NE(on_line(1, undo), on_line(2, undo));
  EXPECT_NE(on_line(1, undo), on_line(1, phrase("common.nothingToRedo")));
  EXPECT_NE(undo, untranslated("common.nothingToUndo"));
}

TEST(English, FillsInNestedMessagesAndPlainNumbers) {
  EXPECT_EQ(english(on_line(12'345, phrase("common.nothingToUndo"))),
            "Line 12345: There is nothing to undo.");
}

TEST(English, ChoosesThePlural) {
  EXPECT_EQ(english(phrase("home.place.puzzlesSolved", {{"solved", 1}})), "1 puzzle solved");
  EXPECT_EQ(english(phrase("home.place.puzzlesSolved", {{"solved", 2}})), "2 puzzles solved");
}

TEST(English, LeavesAUsersTextAlone) {
  EXPECT_EQ(english(on_line(1, untranslated("it's {é}"))), "Line 1: it's {é}");
}

TEST(English, ThrowsForAMessageThatTheCatalogueLacks) {
  EXPECT_THROW(std::ignore = english(phrase("common.noSuchMessage")), std::logic_error);
}

}  // namespace
}  // namespace gridbox
