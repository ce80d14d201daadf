#include <gmock/gmock.h>

#include <cmath>

#include "dig/workshop/exchange.hpp"
#include "dig/workshop/judge.hpp"
#include "dig/workshop/library.hpp"
#include "hosted.hpp"

namespace gridbox::dig::workshop {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

Script sample() {
  Script script{"Stéphanie’s <b>\u2028 \"best\"",
                "const a = '\u00a0（';\n// gridbox: not the last\n"};
  script.setup = {{{5, 4, 2}, kMaxPebble, {2, 3}, 17, 3},
                  4'000'000'000,
                  {{{"share", 0.1}}},
                  {{"mode", "deep"}}};
  return script;
}

std::string verdict_on(std::initializer_list<Pile> piles) {
  return refusal(judge({4, 3, 2}, std::vector(piles)));
}

TEST(Judge, PutsEachCellWhereAScriptNumbersIt) {
  const int cell = (((2 * 3) + 1) * 2) + 1;
  const Land land = must(judge({4, 3, 2}, std::vector<Pile>{{cell, 100}}));
  EXPECT_EQ(land.layer(1)[(1 * 4) + 2], 100);
}

TEST(Judge, NamesTheFaultAndItsLine) {
  EXPECT_EQ(verdict_on({{0, 103}, {7, -3, "-3", 12}}),
            "12: Cell (1, 0, 1) holds -3, but an amount cannot be negative.");
  EXPECT_THAT(verdict_on({{0, 99.5, "99.5"}, {1, 0.5}}),
              HasSubstr("99.5, but an amount must be whole"));
  EXPECT_THAT(verdict_on({{0, NAN, "undefined"}}), HasSubstr("must be a number"));
  EXPECT_THAT(verdict_on({{0, 1e300}}), HasSubstr("more than a stack can hold"));
  EXPECT_THAT(verdict_on({{0, 9e15}, {1, 9e15}, {2, 9e15}}),
              HasSubstr("more than a stack can hold"));
  EXPECT_THAT(verdict_on({{24, 100}}), HasSubstr("outside"));
}

TEST(Exchange, AFileAndALinkHoldTheWholeScript) {
  EXPECT_EQ(must(from_file("other.js", to_file(sample()))), sample());
  EXPECT_EQ(must(from_query("utm=x&" + to_query(sample()) + ").")), sample());
  EXPECT_THAT(to_file(sample()), ::testing::Not(HasSubstr("\u2028")));
}

TEST(Exchange, ReadsAFileHoweverItWasSaved) {
  const Script script{"plain", "let a;\nlet b;\n"};
  std::string windows = "\ufeff";
  std::string utf16 = "\xff\xfe";
  for (const char c : to_file(script) + "\n\n") {
    windows += c == '\n' ? "\r\n" : std::string(1, c);
    utf16 += {c, '\0'};
  }
  EXPECT_EQ(must(from_file("a.js", windows)), script);
  EXPECT_EQ(must(from_file("a.js", utf16)), script);
  EXPECT_EQ(must(from_file("plain.js", "let a;\rlet b;\r")), script);
  EXPECT_EQ(must(from_file("a.js", to_file(script) + "let c;")).source, script.source + "\nlet c;");
}

TEST(Exchange, RefusesWhatItCannotReadAndSaysWhy) {
  EXPECT_THAT(refusal(from_file("a.js", " \n")), HasSubstr("empty"));
  EXPECT_THAT(refusal(from_file("a.png", std::string("\x89PNG\0\0", 6))),
              HasSubstr("not a text file"));
  EXPECT_THAT(refusal(from_file("a.js", std::string(kMaxSourceBytes + 1, ';'))),
              HasSubstr("64 KB"));
  EXPECT_THAT(refusal(from_file("a.js", "x\n// gridbox: {")), HasSubstr("delete that line"));
  EXPECT_THAT(refusal(from_query("script=a*b")), HasSubstr("characters"));

  const std::string link = to_query(sample());
  for (std::size_t length = 0; length < link.size(); ++length) {
    EXPECT_THAT(refusal(from_query(link.substr(0, length))), HasSubstr("cut short")) << length;
  }
}

TEST(Exchange, WhatIsNotUtf8CannotGrowPastTheLimitInASave) {
  EXPECT_EQ(must(from_file("a.js", "// caf\xe9")).source, "// café");
  const Script swollen{"a", std::string(kMaxSourceBytes, '\x80')};
  EXPECT_THAT(refusal(from_query(to_query(swollen))), HasSubstr("64 KB"));
}

TEST(Exchange, OpensTheFirstReleasedExport) {
  const Script script = must(from_file("x.js", testing::fixture("saves/hide-method-v1.js")));
  EXPECT_EQ(script.name, "corner");
  EXPECT_THAT(script.source, ::testing::EndsWith("});\n"));
  EXPECT_EQ(script.setup,
            (workshop::Setup{{{6, 5, 4}, 321, {1, 2}, 20, 2}, 77, {{{"share", 0.25}}}}));
  const std::string second = testing::fixture("saves/hide-method-v2.js");
  EXPECT_EQ(to_file(must(from_file("", second))), second);
}

using Bench = host::Host<Workshop>;

TEST(Library, OpeningAnotherScriptSetsAsideWhatHasNoOtherCopy) {
  Bench bench;
  const auto open_example = [&bench] {
    return must(bench.handle(Open{{"example", "2"}})).set_aside;
  };
  must(bench.handle(Open{{"example", "1"}}));
  EXPECT_EQ(open_example(), std::nullopt);

  must(bench.handle(Edit{"mine"}));
  EXPECT_EQ(open_example(), R"(the script "example")");
  must(bench.handle(workshop::SetUp{sample().setup}));
  EXPECT_TRUE(open_example());
  must(bench.handle(host::OpenLink{to_query(sample())}));
  EXPECT_TRUE(open_example());
  must(bench.handle(Edit{"kept"}));
  must(bench.handle(SaveAs{"kept"}));
  EXPECT_EQ(open_example(), std::nullopt);

  bench = must(testing::loaded<Workshop>(testing::saved(bench)));
  EXPECT_THAT(bench.aside(), ::testing::ElementsAre(Editing{sample(), true},
                                                    Editing{{"example", "2", sample().setup}, true},
                                                    Editing{{"example", "mine"}, true}));
}

TEST(Library, SavesByNameUpToItsLimit) {
  Bench bench;
  const Library& library = bench.state();
  must(bench.handle(Edit{"a"}));
  must(bench.handle(SaveAs{"  one\n"}));
  EXPECT_TRUE(library.is_saved());
  must(bench.handle(Edit{"b"}));
  EXPECT_FALSE(library.is_saved());
  must(bench.handle(SaveAs{"one"}));
  EXPECT_THAT(library.saved, ::testing::ElementsAre(Script{"one", "b"}));

  for (std::size_t i = 1; i < kMaxScripts; ++i) must(bench.handle(SaveAs{std::to_string(i)}));
  const Library full = library;
  EXPECT_THAT(refusal(bench.handle(SaveAs{"more"})), HasSubstr("100 saved scripts"));
  EXPECT_THAT(refusal(bench.handle(Edit{std::string(kMaxSourceBytes + 1, ' ')})),
              HasSubstr("64 KB"));
  EXPECT_EQ(library, full);

  must(bench.handle(Remove{{"one"}}));
  must(bench.handle(SaveAs{"more"}));
  EXPECT_EQ(must(testing::loaded<Workshop>(testing::saved(bench))).state(), library);
}

TEST(Library, OpensTheFirstReleasedSave) {
  const std::string text = testing::fixture("saves/dig-workshop-v1.json");
  const Bench bench = must(testing::loaded<Workshop>(text));
  EXPECT_EQ(bench.state().saved.size(), 1);
  Json data = testing::data_of(testing::saved(bench));
  data["draft"]["setup"].erase("texts");
  data["saved"][0]["setup"].erase("texts");
  EXPECT_EQ(data, testing::data_of(text));
}

}  // namespace
}  // namespace gridbox::dig::workshop
