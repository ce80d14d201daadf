#include <gmock/gmock.h>

#include <cmath>

#include "dig/app/script_library.hpp"
#include "dig/scripting/cell_amounts.hpp"
#include "dig/scripting/script_file.hpp"
#include "hosted.hpp"

namespace gridbox::dig {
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

std::string verdict_on(std::initializer_list<HiddenCellAmount> amounts) {
  return refusal(to_pebble_map({4, 3, 2}, std::vector(amounts)));
}

TEST(Judge, PutsEachCellWhereAScriptNumbersIt) {
  const int cell = (((2 * 3) + 1) * 2) + 1;
  const PebbleMap land = must(to_pebble_map({4, 3, 2}, std::vector<HiddenCellAmount>{{cell, 100}}));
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
  EXPECT_EQ(must(read_script_file("other.js", write_script_file(sample()))), sample());
  EXPECT_EQ(must(read_script_link("utm=x&" + write_script_link(sample()) + ").")), sample());
  EXPECT_THAT(write_script_file(sample()), ::testing::Not(HasSubstr("\u2028")));
}

TEST(Exchange, ReadsAFileHoweverItWasSaved) {
  const Script script{"plain", "let a;\nlet b;\n"};
  std::string windows = "\ufeff";
  std::string utf16 = "\xff\xfe";
  for (const char c : write_script_file(script) + "\n\n") {
    windows += c == '\n' ? "\r\n" : std::string(1, c);
    utf16 += {c, '\0'};
  }
  EXPECT_EQ(must(read_script_file("a.js", windows)), script);
  EXPECT_EQ(must(read_script_file("a.js", utf16)), script);
  EXPECT_EQ(must(read_script_file("plain.js", "let a;\rlet b;\r")), script);
  EXPECT_EQ(must(read_script_file("a.js", write_script_file(script) + "let c;")).source,
            script.source + "\nlet c;");
}

TEST(Exchange, RefusesWhatItCannotReadAndSaysWhy) {
  EXPECT_THAT(refusal(read_script_file("a.js", " \n")), HasSubstr("empty"));
  EXPECT_THAT(refusal(read_script_file("a.png", std::string("\x89PNG\0\0", 6))),
              HasSubstr("not a text file"));
  EXPECT_THAT(refusal(read_script_file("a.js", std::string(kMaxSourceBytes + 1, ';'))),
              HasSubstr("64 KB"));
  EXPECT_THAT(refusal(read_script_file("a.js", "x\n// gridbox: {")), HasSubstr("Delete that line"));
  EXPECT_THAT(refusal(read_script_link("script=a*b")), HasSubstr("characters"));

  const std::string link = write_script_link(sample());
  for (std::size_t length = 0; length < link.size(); ++length) {
    EXPECT_THAT(refusal(read_script_link(link.substr(0, length))), HasSubstr("cut short"))
        << length;
  }
}

TEST(Exchange, WhatIsNotUtf8CannotGrowPastTheLimitInASave) {
  EXPECT_EQ(must(read_script_file("a.js", "// caf\xe9")).source, "// caf\ufffd");
  const Script swollen{"a", std::string(kMaxSourceBytes, '\x80')};
  EXPECT_THAT(refusal(read_script_link(write_script_link(swollen))), HasSubstr("64 KB"));
}

TEST(Exchange, OpensTheFirstReleasedExport) {
  const Script script = must(read_script_file("x.js", testing::fixture("saves/hide-method-v1.js")));
  EXPECT_EQ(script.name, "corner");
  EXPECT_THAT(script.source, ::testing::EndsWith("});\n"));
  EXPECT_EQ(script.setup, (ScriptSetup{{{6, 5, 4}, 321, {1, 2}, 20, 2}, 77, {{{"share", 0.25}}}}));
  const std::string second = testing::fixture("saves/hide-method-v2.js");
  EXPECT_EQ(write_script_file(must(read_script_file("", second))), second);
}

using Bench = host::Host<ScriptLibrary>;

TEST(SavedScripts, OpeningAnotherScriptSetsAsideWhatHasNoOtherCopy) {
  Bench bench;
  const auto open_example = [&bench] {
    return must(bench.handle(LoadScript{{"example", "2"}})).set_aside;
  };
  must(bench.handle(LoadScript{{"example", "1"}}));
  EXPECT_EQ(open_example(), std::nullopt);

  must(bench.handle(EditSource{"mine"}));
  EXPECT_THAT(open_example(), ::testing::Optional(testing::says("Script “example”")));
  must(bench.handle(ChangeSetup{sample().setup}));
  EXPECT_TRUE(open_example());
  must(bench.handle(host::OpenLink{write_script_link(sample())}));
  EXPECT_TRUE(open_example());
  must(bench.handle(EditSource{"kept"}));
  must(bench.handle(SaveScriptAs{"kept"}));
  EXPECT_EQ(open_example(), std::nullopt);

  bench = must(testing::loaded<ScriptLibrary>(testing::saved(bench)));
  EXPECT_THAT(bench.aside(),
              ::testing::ElementsAre(ScriptInEditor{sample(), true},
                                     ScriptInEditor{{"example", "2", sample().setup}, true},
                                     ScriptInEditor{{"example", "mine"}, true}));
}

TEST(SavedScripts, SavesByNameUpToItsLimit) {
  Bench bench;
  const SavedScripts& library = bench.state();
  must(bench.handle(EditSource{"a"}));
  must(bench.handle(SaveScriptAs{"  one\n"}));
  EXPECT_TRUE(library.is_saved());
  must(bench.handle(EditSource{"b"}));
  EXPECT_FALSE(library.is_saved());
  must(bench.handle(SaveScriptAs{"one"}));
  EXPECT_THAT(library.saved, ::testing::ElementsAre(Script{"one", "b"}));

  for (std::size_t i = 1; i < kMaxScripts; ++i) must(bench.handle(SaveScriptAs{std::to_string(i)}));
  const SavedScripts full = library;
  EXPECT_THAT(refusal(bench.handle(SaveScriptAs{"more"})), HasSubstr("100 saved scripts"));
  EXPECT_THAT(refusal(bench.handle(EditSource{std::string(kMaxSourceBytes + 1, ' ')})),
              HasSubstr("64 KB"));
  EXPECT_EQ(library, full);

  must(bench.handle(DeleteScript{{"one"}}));
  must(bench.handle(SaveScriptAs{"more"}));
  EXPECT_EQ(must(testing::loaded<ScriptLibrary>(testing::saved(bench))).state(), library);
}

TEST(SavedScripts, OpensTheFirstReleasedSave) {
  const std::string text = testing::fixture("saves/dig-workshop-v1.json");
  const Bench bench = must(testing::loaded<ScriptLibrary>(text));
  EXPECT_EQ(bench.state().saved.size(), 1);
  Json data = testing::data_of(testing::saved(bench));
  data["draft"]["setup"].erase("texts");
  data["saved"][0]["setup"].erase("texts");
  EXPECT_EQ(data, testing::data_of(text));
}

}  // namespace
}  // namespace gridbox::dig
