#include "common/json.hpp"

#include <gmock/gmock.h>

#include "common/save.hpp"
#include "support.hpp"

namespace gridbox {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

TEST(Json, RefusesDeepNestingButNotBracketsInText) {
  EXPECT_THAT(refusal(parse_json(std::string(100'000, '['))), HasSubstr("nests"));
  const std::string brackets(100, '[');
  EXPECT_EQ(must(parse_json(R"(["\")" + brackets + R"("])"))[0], '"' + brackets);
}

TEST(Json, RefusesTextThatIsCutOffOrPastedTwice) {
  EXPECT_THAT(refusal(parse_json(R"({"a":1)")), HasSubstr("valid JSON"));
  EXPECT_THAT(refusal(parse_json(R"({"a":1}{"a":1})")), HasSubstr("valid JSON"));
}

TEST(JsonReader, NamesTheFirstWrongField) {
  const Json json = must(parse_json(R"({"game": {"moves": "many", "won": 1}})"));
  const JsonReader reader(json);
  const JsonReader game = reader.object("game");
  EXPECT_EQ(game.integer("moves", 1, 9), 1);
  EXPECT_FALSE(game.flag("won"));
  EXPECT_EQ(refusal(reader.status()), R"("game.moves" must be a whole number from 1 to 9)");
}

TEST(JsonReader, RefusesNumbersThatWouldWrapOrRound) {
  for (const std::string value : {"18446744073709551615", "1.5", "1e99", "-6", "6", "null"}) {
    const Json json = must(parse_json(R"({"n":)" + value + "}"));
    const JsonReader reader(json);
    EXPECT_FALSE(reader.finish(reader.integer("n", -5, 5))) << value;
  }
}

TEST(Record, OpensOnlyItsOwnSaves) {
  const Record record{.name = "one", .version = 2};
  EXPECT_EQ(must(record.open(record.seal({{"n", 1}}))), Json({{"n", 1}}));
  EXPECT_THAT(refusal(record.open(Record{.name = "other"}.seal({}))), HasSubstr("must be one"));
  EXPECT_THAT(refusal(record.open("[1]")), HasSubstr("not a Gridbox save"));
}

TEST(Record, TellsALaterReleaseFromDamage) {
  const Record record{.name = "one", .version = 2};
  const std::string later = Record{.name = "one", .version = 3}.seal({});
  EXPECT_THAT(refusal(record.open(later)), HasSubstr("later release"));
  EXPECT_TRUE(record.is_from_later_release(later));
  EXPECT_FALSE(record.is_from_later_release(later.substr(1)));
  EXPECT_FALSE(record.is_from_later_release(record.seal({})));
}

}  // namespace
}  // namespace gridbox
