// libFuzzer's entry points for every parser; `--parser=NAME` picks one. Besides not crashing, what
// a parser accepts must be usable, and must come back the same from its writer.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <span>
#include <string>

#include "cli/spill/image_decoder.hpp"
#include "dig/app/expedition_game.hpp"
#include "dig/app/script_worker_service.hpp"
#include "dig/scripting/script_file.hpp"
#include "games.hpp"
#include "graph/level/level_file.hpp"
#include "graph/simulation/script.hpp"
#include "host/host.hpp"
#include "json_mutator.hpp"
#include "saves/service.hpp"
#include "spill/duel/link.hpp"
#include "spill/formats/board_file.hpp"
#include "spill/game/link.hpp"
#include "spill/screenshot/recognize.hpp"

namespace gridbox {
namespace {

void expect(bool condition, const char* what) {
  if (condition) return;
  std::cerr << "failed: " << what << '\n';
  std::abort();
}

void fuzz_boards(std::string_view bytes) {
  const auto forced = spill::kFormatNames.values()[bytes.size() % 4];
  for (const auto format : {std::optional<spill::BoardFormat>(), std::optional(forced)}) {
    const Result<spill::BoardFile> file = spill::read_boards(bytes, format);
    if (!file) continue;
    const spill::ParsedBoard& read = file->boards.at(0);
    expect(std::ssize(read.board.cells) == read.board.size(), "the cells fill the board");
    expect(std::ranges::max(read.board.cells) < read.tokens.size(), "each colour has a token");
    expect(read.board.start_cell() < read.board.size(), "the start is on the board");
    const auto again = spill::read_boards(
        spill::write_board(read.board, spill::BoardFormat::Header), spill::BoardFormat::Header);
    expect(again && again->boards.at(0).board.cells == read.board.cells, "a board reads back");
    static_cast<void>(spill::read_moves(bytes, read));
  }
}

void check_reading(const spill::screenshot::Reading& reading) {
  const spill::Board& board = reading.board;
  expect(std::ssize(board.cells) == board.size(), "the squares fill the board");
  expect(reading.palette.size() <= spill::kMaxColors &&
             std::ranges::max(board.cells) < reading.palette.size(),
         "each square has a colour");
  for (const spill::screenshot::Point corner : reading.outline.corners) {
    expect(std::isfinite(corner.length()), "the corners are numbers");
  }
  for (const spill::screenshot::Doubt& doubt : reading.doubts) {
    expect(std::ranges::all_of(doubt.cells, [&](int cell) { return board.has_cell(cell); }),
           "the doubtful squares are on the board");
  }
}

/// The reader is slow under the sanitizers, and a few bytes can declare millions of pixels.
constexpr int kMaxFuzzedPixels = 64 * 64;

Result<> check_small_picture(std::int64_t width, std::int64_t height) {
  if (auto ok = spill::screenshot::check_size(width, height); !ok) return ok;
  return width * height <= kMaxFuzzedPixels
             ? Result<>{}
             : fail(untranslated("the picture is too large to fuzz"));
}

void fuzz_picture_file(std::string_view bytes) {
  const Result<spill::screenshot::Image> picture = cli::decode_picture(bytes, check_small_picture);
  if (!picture) return;
  expect(std::ssize(picture->pixels) == picture->width * picture->height,
         "the pixels fill the picture");
  if (const auto reading = read_picture(*picture)) check_reading(*reading);
}

/// A picture's file is decoded. In any other input, the first two bytes are a width and a scale,
/// and each other one is a block of colour. Most such pictures have something like a grid in them.
void fuzz_pictures(std::string_view bytes) {
  if (bytes.size() < 3) return;
  if (cli::is_picture(bytes)) {
    fuzz_picture_file(bytes);
    return;
  }
  const int columns = 1 + (static_cast<std::uint8_t>(bytes[0]) % 40);
  const int scale = 1 + (static_cast<std::uint8_t>(bytes[1]) % 10);
  const std::string_view blocks = bytes.substr(2, kMaxFuzzedPixels / (scale * scale));
  spill::screenshot::Image picture{.width = columns * scale,
                                   .height = static_cast<int>(blocks.size()) / columns * scale};
  if (picture.height == 0) return;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      picture.pixels.push_back(spill::Rgb::of(
          static_cast<std::uint32_t>(Random(blocks[(y / scale * columns) + (x / scale)]).next())));
    }
  }
  const spill::screenshot::ReadingOptions by_hand{
      .corners = spill::screenshot::Homography().corners_of(
          {.x = 1.0 * blocks.front(), .y = -1},
          {.x = 1.0 * picture.width, .y = 1.0 * picture.height}),
      .size = blocks.back() % 2 == 0
                  ? std::optional<spill::screenshot::BoardSize>({.columns = columns, .rows = scale})
                  : std::nullopt,
      .colors = blocks.back() > 0 ? std::optional<int>(blocks.back() / 8) : std::nullopt};
  for (const auto& reading : {read_picture(picture), read_picture(picture, by_hand)}) {
    if (reading) check_reading(*reading);
  }
}

void use_level(const Result<graph::Level>& level) {
  if (!level) return;
  const Result<graph::Level> again = graph::read_level(graph::write_level(*level));
  expect(again && again->puzzle == level->puzzle, "a level reads back");
  expect(level->start().network().size() > 0, "a level starts");
}

void use_script(const Result<dig::Script>& script) {
  if (!script) return;
  expect(dig::read_script_file("x.js", dig::write_script_file(*script)).has_value(),
         "a hide method reads back");
}

void fuzz_levels(std::string_view bytes) { use_level(graph::read_level(bytes)); }
/// What a script passes to `addGameMode`. A simulated player plays it, and its hooks do nothing.
void fuzz_modes(std::string_view bytes) {
  const dig::ScriptDeclarations script{.mode = std::string(bytes)};
  const Result<dig::ModeDefinition> mode = dig::define_mode(script);
  if (!mode || mode->rules.terms.size.volume() > 200) return;  // A large stack is only slower.
  dig::ScriptWorkerService lab;
  dig::NextScriptStep step =
      lab.handle(dig::DealStack{script, dig::ScriptSetup::usual(), dig::DealPurpose::Skill});
  while (step.call) step = lab.handle(dig::HookResult{});
  expect(!step.error && lab.handle(dig::GetSkillReport{})->rounds == 1,
         "a simulated player finishes any mode");
}

void fuzz_methods(std::string_view bytes) { use_script(dig::read_script_file("x.js", bytes)); }

/// Opens a challenge. If it is accepted, it must be shown and saved, and the save must open.
template <class G>
void open_challenge(const std::string& query) {
  for (const host::Record& record : G::kRecords) {
    host::Host<G> game;
    expect(game.handle(host::Start{{std::string(record.name)}}).has_value(), "a game starts");
    if (!game.handle(host::OpenLink{query})) continue;
    const std::optional<std::uint32_t> id = game.handle(host::GetView{}).opened_challenge;
    expect(id && game.handle(host::GetChallenge{*id}), "a challenge is shown");
    expect(!game.handle(host::GetChallengeFrame{{id.value_or(0)}}), "its moves stay hidden");
    expect(game.handle(host::Load{game.handle(host::Save{}).data}).has_value(),
           "a challenge is saved");
  }
}

/// The check digits are corrected first, or hardly any changed link would get past them.
void fuzz_challenges(std::string_view text) {
  static_cast<void>(host::read_challenge_link(text));
  const std::string query = host::with_check_digits(text.substr(0, text.find("&check=")));
  const Result<host::ChallengeEntry> entry = host::read_challenge_link(query);
  if (!entry) return;
  const Result<host::ChallengeEntry> again =
      host::read_challenge_link(host::write_challenge_link(*entry, 0, SIZE_MAX).query);
  expect(again && again->id() == entry->id(), "a challenge reads back");
  mp11::mp_for_each<mp11::mp_transform<TypeTag, Games>>([&query]<class G>(TypeTag<G>) {
    if constexpr (host::HasChallenges<G>) open_challenge<G>(query);
  });
}

void fuzz_links(std::string_view query) {
  if (host::is_challenge_link(query)) {
    fuzz_challenges(query);
    return;
  }
  if (const Result<spill::GameSetup> challenge = spill::from_query(query)) {
    const Result<spill::GameSetup> again = spill::from_query(spill::to_query(*challenge));
    expect(again && *again == *challenge, "a link reads back");
    expect(spill::Game(*challenge).status() == spill::GameStatus::Playing,
           "a linked board is not solved");
  }
  if (const Result<spill::duel::Match> match = spill::duel::read_link(query)) {
    const auto again = spill::duel::read_link(spill::duel::write_link(*match, match->friend_name));
    expect(again && *again == *match, "a duel's link reads back");
  }
  dig::expedition::ExpeditionState expedition;
  dig::expedition::ExpeditionGame::ActionEffects effects;
  if (dig::expedition::ExpeditionGame::open_link(expedition, query, effects) && effects.starts) {
    expect(!effects.starts->site.round.is_over(), "a linked run can be played");
  }
  host::Host<graph::FrontierMode> frontier;
  expect(frontier.handle(host::Start{{"graph-frontier"}}).has_value(), "Frontier starts");
  static_cast<void>(frontier.handle(host::OpenLink{std::string(query)}));
  use_level(graph::level_from_query(query));
  use_script(dig::read_script_link(query));
}

/// A script may ask for years of ticks, which is no fault of the parser's.
void fuzz_scripts(std::string_view bytes) {
  Result<graph::Script> script = graph::read_script(bytes);
  if (!script) return;
  for (graph::Script::Step& step : script->steps) {
    if (auto* const tick = std::get_if<graph::Script::Tick>(&step.command)) {
      tick->count = std::min<std::int64_t>(tick->count, 50);
    }
  }
  graph::Simulation simulation;
  graph::run_script(*script, simulation);
}

/// Sends requests as the page does after it has loaded a save. They may be refused, but what they
/// leave must be saved in a form that opens.
template <class G>
void resume(const saves::CheckedRecord& record, const auto&... requests) {
  if (std::ranges::count(G::kRecords, record.name, &host::Record::name) == 0) return;
  host::Host<G> game;
  expect(game.handle(host::Start{{record.name}}) && game.handle(host::Load{record.text}),
         "the game opens what the check passed");
  (static_cast<void>(game.handle(requests)), ...);
  if constexpr (requires { game.handle(dig::GetAnalystQuestion{}); }) {
    using ComputeAnswer = mp11::mp_second<typename G::Queries>;
    static_cast<void>(game.handle(ComputeAnswer{game.handle(dig::GetAnalystQuestion{})}));
  }
  static_cast<void>(game.handle(host::Resume{}));
  static_cast<void>(game.handle(host::GetView{}));
  expect(game.handle(host::Load{game.handle(host::Save{}).data}).has_value(), "a save reads back");
}

void expect_sound(const Result<saves::MergeReport>& report) {
  if (!report) return;
  for (const auto& [name, text] : report->changed) {
    expect(saves::read_backup(text).has_value(), "a merged save reads back");
  }
  static_cast<void>(saves::build_progress_page(report->changed, 20'816));
}

void merge_with_itself(const saves::CheckedRecord& record) {
  const saves::SaveTexts own{{record.name, record.text}};
  const Result<saves::MergeReport> report = saves::merge_backup(own, record.text);
  expect(report.has_value(), "a save merges with itself");
  expect_sound(report);
  const Result<std::string> progress = saves::collect_progress(own);
  const Result<saves::MergeReport> sent = saves::merge_progress({}, progress.value_or(""), 1);
  expect(sent.has_value(), "a save's progress can be sent");
  expect_sound(sent);
}

void fuzz_progress(std::string_view text) {
  const Result<saves::MergeReport> first = saves::merge_progress({}, text, 1);
  expect_sound(first);
  if (first) expect_sound(saves::merge_progress(first->changed, text, 1));
}

void fuzz_saves(std::string_view bytes) {
  constexpr host::Undo kUndo;
  constexpr host::Redo kRedo;
  constexpr DailyPuzzleRequest kPastDay{.today = 20'816, .day = 20'812};
  for (const saves::CheckedRecord& record :
       saves::read_backup(bytes).value_or(std::vector<saves::CheckedRecord>{})) {
    expect(saves::SaveService::handle(saves::GetToday{kPastDay, {{record.name, record.text}}, {}})
               .has_value(),
           "Today opens what the check passed");
    merge_with_itself(record);
    resume<spill::ColorSpill>(record, spill::action::AskHint{}, kUndo, kRedo,
                              spill::action::OpenDaily{kPastDay}, spill::action::OpenLadder{});
    resume<spill::editor::BoardEditor>(record, kUndo, spill::editor::ClearBoard{});
    resume<spill::solver_screen::BoardSolver>(record, spill::action::ShowSolution{1},
                                              host::GetView{}, spill::solver_screen::CorrectCell{});
    resume<spill::puzzles::PuzzleTrainer>(record, host::GetView{}, spill::puzzles::UndoWrongMove{},
                                          spill::action::AskHint{}, spill::action::Pick{1});
    resume<spill::duel::DuelGame>(record, spill::action::Pick{1}, spill::duel::TakeBack{},
                                  spill::duel::ListMatches{}, spill::duel::GetMoveLink{},
                                  spill::duel::Rematch{}, spill::duel::OpenMatch{1});
    resume<dig::BasicModes>(record, dig::Move{}, dig::action::NextRound{});
    resume<dig::expedition::ExpeditionGame>(
        record, dig::Move{}, dig::expedition::MakeCamp{}, dig::expedition::TakeNoTool{},
        dig::expedition::ChooseSite{}, dig::expedition::OpenDaily{kPastDay}, dig::Move{},
        host::GetView{}, dig::expedition::LeaveDaily{});
    resume<dig::ScriptLibrary>(record, host::GetLink{});
    resume<dig::ModeLibrary>(record, host::GetLink{}, dig::action::RestoreDeal{{"{}"}, {}},
                             dig::action::RestoreMove{}, dig::action::ScriptedMove{},
                             dig::action::Redeal{}, dig::action::DeleteMode{});
    const auto resume_world = [&]<class Mode>(TypeTag<Mode>, const auto&... own) {
      resume<Mode>(record, graph::input::AdvanceGameClock{0, true}, host::GetView{},
                   graph::GetFrame{}, kUndo, kRedo, graph::PassTime{.ticks = 20}, own...);
    };
    resume_world(TypeTag<graph::ClassicMode>{}, graph::action::BuyMilestone{});
    resume_world(TypeTag<graph::CampaignMode>{}, graph::GetLevels{},
                 graph::action::OpenDaily{kPastDay});
    resume_world(TypeTag<graph::FrontierMode>{}, graph::action::TakeGrant{},
                 graph::action::ShowReplayFrame{0}, graph::action::OpenDaily{kPastDay});
    resume<graph::editor::LevelEditor>(record, kUndo, graph::editor::NewLevel{});
  }
}

using Parser = void (*)(std::string_view);
Parser chosen = nullptr;

}  // namespace
}  // namespace gridbox

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names
// and types.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using namespace gridbox;
  const std::map<std::string, Parser> parsers{
      {"boards", fuzz_boards},     {"levels", fuzz_levels},   {"links", fuzz_links},
      {"pictures", fuzz_pictures}, {"methods", fuzz_methods}, {"modes", fuzz_modes},
      {"saves", fuzz_saves},       {"scripts", fuzz_scripts}, {"progress", fuzz_progress}};
  for (const std::string_view argument : std::span(*argv, *argc)) {
    for (const auto& [name, parser] : parsers) {
      chosen = argument == "--parser=" + name ? parser : chosen;
    }
  }
  expect(chosen != nullptr,
         "--parser= names boards, levels, links, methods, modes, pictures, progress, saves or "
         "scripts");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridbox::chosen({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  using namespace gridbox;
  Random random(seed);
  if (chosen != fuzz_saves || random.below(5) == 0) return LLVMFuzzerMutate(data, size, most);
  Result<Json> document = parse_json({reinterpret_cast<const char*>(data), size});
  if (!document) return LLVMFuzzerMutate(data, size, most);
  fuzz::mutate(*document, random);
  const std::string text = to_text(*document).substr(0, most);
  std::ranges::copy(text, data);
  return text.size();
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
