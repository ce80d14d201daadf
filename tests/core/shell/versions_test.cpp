#include <gtest/gtest.h>

#include "games.hpp"
#include "hosted.hpp"

namespace gridbox::host {
namespace {

/// Each older version also has a test of its contents, with its game.
TEST(Records, EveryVersionHasAFixtureThatOpensAndTheNewestIsWrittenAsItIs) {
  mp11::mp_for_each<mp11::mp_transform<TypeTag, Games>>([]<class G>(TypeTag<G>) {
    for (const Record& record : G::kRecords) {
      for (int version = 1; version <= record.version(); ++version) {
        const std::string text = testing::fixture("saves/" + std::string(record.name) + "-v" +
                                                  std::to_string(version) + ".json");
        const std::string again =
            testing::saved(testing::must(testing::loaded<G>(text, record.name)));
        EXPECT_EQ(parse_json(again).value() == parse_json(text).value(),
                  version == record.version())
            << record.name << " " << version;
      }
    }
  });
}

}  // namespace
}  // namespace gridbox::host
