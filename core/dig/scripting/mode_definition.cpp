#include "dig/scripting/mode_definition.hpp"

#include <array>
#include <utility>

#include "common/message_json.hpp"
#include "dig/scripting/script.hpp"
#include "dig/scripting/script_errors.hpp"

namespace gridbox::dig {
namespace {

constexpr std::string_view kFunction = "[function]";
constexpr std::size_t kMostHideMethods = 8;
constexpr std::size_t kMostSpecials = 8;
/// More tool buttons would not fit under the board on a phone.
constexpr std::size_t kMostTools = 4;

constexpr std::array<std::pair<const char*, HookKind>, 4> kHookKeys{{{"onStart", HookKind::OnStart},
                                                                     {"onDig", HookKind::OnDig},
                                                                     {"onDrop", HookKind::OnDrop},
                                                                     {"onEnd", HookKind::OnEnd}}};

/// The fields of a special tile in a script, with their defaults.
struct DeclaredTile {
  std::string icon = "?";
  int count = 0;
  bool visible = false;
};
BOOST_DESCRIBE_STRUCT(DeclaredTile, (), (icon, count, visible))

void validate(const DeclaredTile& declared, Validator& validator) {
  validator.range(0, kMaxPlayable.area(), declared.count);
  validator.require(declared.icon, first_characters(declared.icon, kLongestMark) == declared.icon,
                    "can have " + count_of(kLongestMark, "character"));
}

/// The fields of the object that a script passes to `addGameMode`, with their defaults. Scripts
/// rely on the defaults, so they must never change.
struct DeclaredMode {
  std::string name = kUntitled;
  std::string rules = {};
  int w = 8;
  int h = 8;
  int d = 3;
  Pebble total_pebble = 100;
  int digs = 10;
  int drop_cost = 1;
  std::vector<int> hp = {1};
  Pebble goal = 1;
  std::vector<std::string> hide = {};
  std::string clue = "none";
  std::optional<std::string> hazard = std::nullopt;
  std::vector<std::string> tools = {};
  bool multiplier = false;
};
BOOST_DESCRIBE_STRUCT(DeclaredMode, (),
                      (name, rules, w, h, d, total_pebble, digs, drop_cost, hp, goal, hide, clue,
                       hazard, tools, multiplier))

void validate(const DeclaredMode& declared, Validator& validator) {
  validator.range(1, kMaxPlayable.width, declared.w);
  validator.range(1, kMaxPlayable.height, declared.h);
  validator.range(1, kMaxPlayable.depth, declared.d);
  validator.range<Pebble>(0, kMaxPebble, declared.total_pebble, declared.goal);
  validator.range(1, kMaxDigs, declared.digs);
  validator.range(0, kMaxDigs, declared.drop_cost);
  const bool is_range = !declared.hp.empty() && declared.hp.size() <= 2 &&
                        declared.hp.front() >= 1 && declared.hp.front() <= declared.hp.back() &&
                        declared.hp.back() <= kMaxHitPoints;
  validator.require(
      declared.hp, is_range,
      "must be from 1 to " + std::to_string(kMaxHitPoints) + ", or a range like [1, 3]");
  validator.require(declared.rules,
                    first_characters(declared.rules, kLongestLine) == declared.rules,
                    "can have " + count_of(kLongestLine, "character"));
  validator.require(declared.hide, declared.hide.size() <= kMostHideMethods,
                    "can name " + count_of(kMostHideMethods, "method"));
  validator.require(declared.tools, declared.tools.size() <= kMostTools,
                    "can name " + count_of(kMostTools, "tool"));
}

/// Reads a `Form` from `given`, using the form's defaults for missing keys. It refuses unknown
/// keys, except for `other_keys`, which the caller reads.
template <class Form>
Result<Form> read_over_defaults(const Json& given, std::vector<std::string> other_keys,
                                std::string_view kind) {
  Json merged = json_of(Form{});
  for (const auto& field : merged.items()) other_keys.push_back(field.key());
  for (const auto& field : given.items()) {
    if (std::ranges::count(other_keys, field.key()) == 0) {
      return fail(script_errors::unknown(kind, field.key(), other_keys));
    }
    const bool is_one_of_list = merged[field.key()].is_array() && !field.value().is_array();
    merged[field.key()] = is_one_of_list ? Json::array({field.value()}) : field.value();
  }
  return read_json<Form>(merged);
}

Result<bool> has_function(const Json& object, const char* key) {
  const Json value = object.value(key, Json());
  if (value.is_null()) return false;
  return value == kFunction ? Result<bool>(true) : fail(script_errors::needs_function(key));
}

template <class Enum>
Result<Enum> find_named(std::string_view kind, const std::string& name) {
  std::vector<std::string> known = enum_names<Enum>();
  std::erase(known, "scripted");  // That clue is chosen by giving a function, and not by name.
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) return fail(script_errors::unknown(kind, name, known));
  return static_cast<Enum>(found - known.begin());
}

Result<> add_hide_methods(ModeDefinition& mode, std::vector<std::string> names,
                          std::span<const std::string> scripted) {
  if (names.empty()) names.emplace_back(scripted.empty() ? kDefaultMethod : scripted.back());
  std::vector<std::string> known(scripted.begin(), scripted.end());
  for (const HideMethod& method : hide_methods()) known.emplace_back(method.name);
  for (const std::string& name : names) {
    const auto found = std::ranges::find(known, name);
    if (found == known.end()) return fail(script_errors::unknown("a hide method", name, known));
    mode.hide_methods.push_back(
        {.name = name, .is_scripted = found - known.begin() < std::ssize(scripted)});
  }
  return {};
}

/// Reads the parts that a script takes from Expedition: the clue, the multiplier, the tools and the
/// hazard.
Result<> add_named_parts(ModeDefinition& mode, const DeclaredMode& declared) {
  if (declared.clue == kFunction) {
    mode.rules.clue = ClueKind::Scripted;
    mode.hooks.push_back(HookKind::Clue);
  } else {
    const Result<ClueKind> clue = find_named<ClueKind>("a clue", declared.clue);
    if (!clue) return fail(clue.error());
    mode.rules.clue = *clue;
  }
  mode.rules.has_multiplier = declared.multiplier;
  for (const std::string& name : declared.tools) {
    const Result<Tool> tool = find_named<Tool>("a tool", name);
    if (!tool) return fail(tool.error());
    mode.rules.tools.push_back(*tool);
  }
  if (!declared.hazard) return {};
  const Result<HazardKind> danger = find_named<HazardKind>("a hazard", *declared.hazard);
  if (!danger) return fail(danger.error());
  if (std::min(declared.w, declared.h) < 3 || declared.w * declared.h > TileSet::kCapacity) {
    return fail(untranslated(script_errors::kHazardNeedsRoom));
  }
  mode.hazard = *danger;
  return {};
}

Result<> add_specials(ModeDefinition& mode, const Json& tiles) {
  if (tiles.is_null()) return {};
  const auto is_object = [](const Json& tile) { return tile.is_object(); };
  if (!tiles.is_object() || tiles.size() > kMostSpecials ||
      !std::ranges::all_of(tiles, is_object)) {
    return fail(untranslated("\"tiles\" must hold up to " + count_of(kMostSpecials, "kind") +
                             ", like { mine: { count: 5 } }"));
  }
  for (const auto& tile : tiles.items()) {
    const auto declared =
        read_over_defaults<DeclaredTile>(tile.value(), {"onDig"}, "a part of a tile");
    if (!declared) return fail(declared.error());
    const Result<bool> has_hook = has_function(tile.value(), "onDig");
    if (!has_hook) return fail(has_hook.error());
    mode.specials.push_back({.name = tile.key(),
                             .icon = declared->icon,
                             .count = declared->count,
                             .is_visible = declared->visible,
                             .has_hook = *has_hook});
  }
  return {};
}

Result<ModeDefinition> read_mode(std::string_view json, std::span<const std::string> methods) {
  Result<Json> given = parse_json(json);
  if (!given || !given->is_object()) return fail(untranslated(script_errors::kModeIsNoObject));
  const bool is_endless = given->value("digs", Json()) == "Infinity";
  if (is_endless) (*given)["digs"] = kMaxDigs;
  std::vector<std::string> other_keys{"tiles"};
  for (const auto& [key, hook] : kHookKeys) other_keys.emplace_back(key);
  const auto declared = read_over_defaults<DeclaredMode>(*given, other_keys, "a part of a mode");
  if (!declared) return fail(declared.error());

  ModeDefinition mode{.name = tidy_name(declared->name),
                      .description = one_line(declared->rules, kLongestLine)};
  mode.rules = {
      .terms = {.size = {.width = declared->w, .height = declared->h, .depth = declared->d},
                .total = declared->total_pebble,
                .hardness = {.softest = declared->hp.front(), .hardest = declared->hp.back()},
                .digs = declared->digs,
                .drop_cost = is_endless ? 0 : declared->drop_cost},
      .goal = GoalKind::Quota,
      .quota = declared->goal,
      .has_endless_digs = is_endless,
      .visibility = {.layer_totals = false, .other_layers = true}};
  for (const auto& [key, hook] : kHookKeys) {
    const Result<bool> is_given = has_function(*given, key);
    if (!is_given) return fail(is_given.error());
    if (*is_given) mode.hooks.push_back(hook);
  }
  if (auto ok = add_hide_methods(mode, declared->hide, methods); !ok) return fail(ok.error());
  if (auto ok = add_named_parts(mode, *declared); !ok) return fail(ok.error());
  if (auto ok = add_specials(mode, given->value("tiles", Json())); !ok) return fail(ok.error());
  return mode;
}

}  // namespace

Result<ModeDefinition> define_mode(const ScriptDeclarations& script,
                                   const RoundTerms& terms_without_mode) {
  if (!script.mode && script.methods.empty()) return fail(untranslated(script_errors::kNoMethod));
  Result<ModeDefinition> mode = read_mode(script.mode.value_or("{}"), script.methods);
  if (mode && !script.mode) mode->rules.terms = terms_without_mode;
  return mode;
}

}  // namespace gridbox::dig
