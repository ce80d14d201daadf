#include "host/host.hpp"

#include <gmock/gmock.h>

#include "../../new-game/core/tally/tally.hpp"
#include "common/random.hpp"
#include "host/service.hpp"
#include "hosted.hpp"

namespace gridbox::host {
namespace {

using tally::Add;
using tally::Count;
using tally::Restart;
using tally::Tally;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::must;
using testing::refusal;
using testing::says;

class Hosting : public ::testing::Test {
protected:
  void reload() { host = must(testing::loaded<Tally>(testing::saved(host))); }
  [[nodiscard]] int total() const { return host.state().total; }
  [[nodiscard]] std::vector<Phrase> aside() const { return host.handle(GetView{}).aside; }

  Host<Tally> host;
};

TEST_F(Hosting, UndoAndRedoSurviveARefusalAndUndoAReload) {
  for (const std::uint8_t amount : {1, 2, 0, 4}) must(host.handle(Add{amount}));
  must(host.handle(Undo{}));
  EXPECT_EQ(refusal(host.handle(Add{99})), "That would pass 100.");
  must(host.handle(Redo{}));
  EXPECT_EQ(refusal(host.handle(Redo{})), "There is nothing to redo.");

  reload();
  for (const int expected : {3, 1, 0}) {
    must(host.handle(Undo{}));
    EXPECT_EQ(total(), expected);
  }
  EXPECT_FALSE(host.handle(GetView{}).can_undo);
}

TEST_F(Hosting, ReplacedWorkWaitsThroughAReload) {
  EXPECT_EQ(must(host.handle(Restart{})).set_aside, std::nullopt);
  must(host.handle(Add{7}));
  EXPECT_EQ(must(host.handle(Restart{})).set_aside, untranslated("At 7"));
  must(host.handle(Add{2}));

  reload();
  must(host.handle(Resume{0}));
  EXPECT_EQ(total(), 7);
  EXPECT_THAT(aside(), ElementsAre(says("At 2")));
  EXPECT_EQ(refusal(host.handle(Resume{1})), "That is no longer in “Saved for later”.");
  must(host.handle(Discard{{0}}));
  EXPECT_THAT(aside(), IsEmpty());
}

TEST_F(Hosting, UndoingAReplacementTakesTheWorkBack) {
  must(host.handle(Add{7}));
  must(host.handle(Restart{}));
  must(host.handle(Undo{}));
  EXPECT_EQ(total(), 7);
  EXPECT_THAT(aside(), IsEmpty());
  must(host.handle(Redo{}));
  EXPECT_THAT(aside(), ElementsAre(says("At 7")));
}

TEST_F(Hosting, ALinkCarriesTheStateAndACutOrForgedOneIsRefused) {
  must(host.handle(Add{42}));
  std::string link = host.handle(GetLink{}).value_or("");
  must(host.handle(Add{1}));
  must(host.handle(OpenLink{"utm=x&" + link + "."}));
  EXPECT_EQ(total(), 42);
  EXPECT_THAT(aside(), ElementsAre(says("At 43")));

  for (link.pop_back(); !link.empty(); link.pop_back()) ASSERT_FALSE(host.handle(OpenLink{link}));
  EXPECT_EQ(refusal(host.handle(OpenLink{"state=" + to_base64(R"({"total":101})")})),
            R"x(Part of the link is wrong ("total" must be from 0 to 100).)x");
}

TEST_F(Hosting, TheOldestGameGivesWayAndThePlayerIsTold) {
  for (std::uint8_t amount = 1; amount <= kMaxSetAside + 1; ++amount) {
    must(host.handle(Add{amount}));
    EXPECT_EQ(english(must(host.handle(Restart{})).dropped.value_or(Phrase{})),
              amount > kMaxSetAside ? "At 1" : "");
  }
  EXPECT_EQ(aside().size(), kMaxSetAside);
}

struct AuthoredTally : Tally {
  static constexpr bool kIsAuthored = true;
};

TEST(Host, AuthoredWorkNeverGivesWay) {
  Host<AuthoredTally> host;
  for (std::uint8_t amount = 1; amount <= kMaxSetAside; ++amount) {
    must(host.handle(Add{amount}));
    must(host.handle(Restart{}));
  }
  must(host.handle(Add{99}));
  const std::string before = testing::saved(host);
  EXPECT_THAT(refusal(host.handle(Restart{})), HasSubstr("no room"));
  EXPECT_EQ(testing::saved(host), before);
  must(host.handle(Resume{3}));
  EXPECT_EQ(host.aside().size(), kMaxSetAside);
}

struct TallyWithKeepsakes : Tally {
  static bool may_drop(const Count& count) { return count.total > 2; }
};

TEST(Host, TheOldestWorkThatMayBeDroppedGivesWay) {
  Host<TallyWithKeepsakes> host;
  for (std::uint8_t amount = 1; amount <= kMaxSetAside + 1; ++amount) {
    must(host.handle(Add{amount}));
    EXPECT_EQ(english(must(host.handle(Restart{})).dropped.value_or(Phrase{})),
              amount > kMaxSetAside ? "At 3" : "");
  }
}

TEST_F(Hosting, NoReplacementLosesWork) {
  Random random(3);
  for (int step = 0; step < 3000 && !HasFailure(); ++step) {
    const Count before = host.state();
    const int dice = random.below(9);
    if (dice < 3) std::ignore = host.handle(Add{static_cast<std::uint8_t>(random.below(5))});
    if (dice == 3) std::ignore = host.handle(Undo{});
    if (dice == 4) std::ignore = host.handle(Redo{});
    if (dice == 5) reload();
    if (dice == 6) must(host.handle(Restart{}));
    if (dice == 7) std::ignore = host.handle(Resume{static_cast<std::uint32_t>(random.below(3))});
    if (dice == 8) must(host.handle(OpenLink{Tally::link({random.below(9)}).value_or("")}));
    if (dice > 5 && before.total > 0 && host.state() != before) {
      EXPECT_THAT(host.aside(), ::testing::Contains(before)) << step;
    }
  }
}

TEST_F(Hosting, ASaveThatCannotBeReadChangesNothing) {
  must(host.handle(Add{5}));
  must(host.handle(Restart{}));
  const std::string save = testing::saved(host);
  const auto with = [&](const char* pointer, const Json& value) {
    return host.handle(Load{testing::doctored(save, pointer, value)});
  };
  EXPECT_EQ(with("/version", 2), LoadResult::FromLaterRelease);
  EXPECT_THAT(refusal(with("/record", "other")), HasSubstr("must be tally"));
  EXPECT_THAT(refusal(with("/format", 1)), HasSubstr("not a Gridbox save"));
  EXPECT_THAT(refusal(with("/undo/1/total", -1)), HasSubstr("total"));
  EXPECT_THAT(refusal(with("/aside/0/total", "5")), HasSubstr("Saved for later"));
  EXPECT_THAT(refusal(host.handle(Load{save.substr(1)})), HasSubstr("valid JSON"));
  EXPECT_EQ(testing::saved(host), save);
}

TEST_F(Hosting, AnswersRequestsInBytes) {
  const auto ask = [this](const std::string& bytes) { return respond(host, bytes, nullptr); };
  EXPECT_EQ(ask(R"({"type":"add","amount":300})").text,
            R"({"error":"\"amount\" must be a whole number from 0 to 255"})");
  EXPECT_EQ(ask(R"({"type":"fly"})").text, R"({"error":"there is no such request"})");
  EXPECT_EQ(ask(R"({"type":"undo"})").text,
            R"({"error":{"id":"common.nothingToUndo","values":{}}})");
  ask(R"({"type":"add","amount":3})");
  const std::string save = ask(R"({"type":"save"})").data;
  ask(R"({"type":"add","amount":3})");
  EXPECT_EQ(ask(std::string(R"({"type":"load"})") + '\0' + save).text, R"({"ok":"whole"})");
  EXPECT_EQ(ask(R"({"type":"getView","today":0})").text,
            R"({"ok":{"aside":[],"canRedo":false,"canUndo":true,"total":3}})");
}

}  // namespace
}  // namespace gridbox::host
