#include "common/json.hpp"

#include <gmock/gmock.h>

#include "common/message_json.hpp"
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

TEST(Json, RefusesMillionsOfValuesBeforeItBuildsThem) {
  std::string records = "[";
  for (int i = 0; i < 600'000; ++i) records += "{},";
  EXPECT_THAT(refusal(parse_json(records + "{}]")), HasSubstr("more than 1000000 values"));
  EXPECT_TRUE(parse_json('"' + records + '"'));
}

enum class Mood : std::uint8_t { Calm, OnEdge };
BOOST_DESCRIBE_ENUM(Mood, Calm, OnEdge)

struct Extent {
  int width = 0;

  bool operator==(const Extent&) const = default;
};
BOOST_DESCRIBE_STRUCT(Extent, (), (width))
void validate(const Extent& extent, Validator& validator) { validator.range(1, 9, extent.width); }

struct Pass {
  bool operator==(const Pass&) const = default;
};

struct Note : Extent {
  Mood last_mood = Mood::Calm;
  std::optional<std::int8_t> small;
  std::vector<std::variant<Pass, Extent>> moves;

  bool operator==(const Note&) const = default;
};
BOOST_DESCRIBE_STRUCT(Note, (Extent), (last_mood, small, moves))

constexpr auto kNoteText =
    R"({"lastMood":"onEdge","moves":[{"type":"pass"},{"type":"extent","width":2}],"small":null,"width":3})";

TEST(Message, ItsReaderAndWriterFollowItsFields) {
  const Note note{{3}, Mood::OnEdge, std::nullopt, {Pass{}, Extent{2}}};
  EXPECT_EQ(to_text(json_of(note)), kNoteText);
  EXPECT_EQ(must(read_json<Note>(must(parse_json(kNoteText)))), note);
}

TEST(Message, TheFirstWrongFieldIsNamed) {
  const auto with = [](const char* pointer, const std::string& value) {
    Json json = must(parse_json(kNoteText));
    json[Json::json_pointer(pointer)] = must(parse_json(value));
    return refusal(read_json<Note>(json));
  };
  EXPECT_EQ(with("/moves/1/width", "10"), R"("moves.width" must be from 1 to 9)");
  EXPECT_EQ(with("/width", "0"), R"("width" must be from 1 to 9)");
  EXPECT_EQ(with("/moves/0", "7"), R"("moves.type" must be pass or extent)");
  EXPECT_EQ(with("/lastMood", "null"), R"("lastMood" must be calm or onEdge)");
  EXPECT_EQ(with("/moves", "{}"), R"("moves" must be a list)");
  EXPECT_EQ(with("", "[]"), "it must be an object");
  for (const char* wraps_or_rounds : {"18446744073709551615", "1.5", "1e99", "-129", "128"}) {
    EXPECT_EQ(with("/small", wraps_or_rounds),
              R"("small" must be a whole number from -128 to 127)");
  }
}

}  // namespace
}  // namespace gridbox
