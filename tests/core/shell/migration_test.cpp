#include "host/migration.hpp"

#include <gmock/gmock.h>

#include "host/record.hpp"
#include "support.hpp"

namespace gridbox::host {
namespace {

Result<> add_color(OldSave& save) {
  for (Json& state : save.states()) add_missing(state, {{"color", "red"}});
  for (Json& work : save.set_aside()) add_missing(work, {{"color", "blue"}});
  return {};
}

Result<> add_record_name(OldSave& save) {
  if (!save.data().contains("color")) return fail(untranslated("it has no colour"));
  save.data()["from"] = save.record;
  return {};
}

constexpr std::array<MigrationStep, 3> kPaintSteps{add_color, no_change, add_record_name};
constexpr Record kPaintRecord{.name = "paint", .migrations = kPaintSteps};

Result<Json> migrated(int version, std::string_view text) {
  Json envelope = testing::must(parse_json(text));
  envelope.update({{"format", "gridbox-save"}, {"record", "paint"}, {"version", version}});
  return kPaintRecord.migrate(envelope);
}

TEST(Migration, RunsEveryStepInOrderOnAllPartsOfTheSave) {
  Json save = testing::must(migrated(1, R"({"data":{},"undo":[{},7],"aside":[{}]})"));
  EXPECT_EQ(to_text(save["data"]), R"({"color":"red","from":"paint"})");
  EXPECT_EQ(to_text(save["undo"]), R"([{"color":"red"},7])");
  EXPECT_EQ(to_text(save["aside"]), R"([{"color":"blue"}])");
}

TEST(Migration, BeginsAtTheSavesVersionAndStopsAtAnError) {
  EXPECT_EQ(kPaintRecord.version(), 4);
  EXPECT_EQ(testing::refusal(migrated(2, R"({"data":{}})")), "it has no colour");
  EXPECT_EQ(to_text(testing::must(migrated(4, R"({"data":{}})"))["data"]), "{}");
  EXPECT_THAT(testing::refusal(migrated(5, "{}")), ::testing::HasSubstr("newer version"));
}

TEST(Migration, SkipsPartsThatAreNotLists) {
  Json save = testing::must(migrated(1, R"({"data":{},"undo":{"a":{}},"aside":3})"));
  EXPECT_EQ(to_text(save["undo"]), R"({"a":{}})");
}

}  // namespace
}  // namespace gridbox::host
