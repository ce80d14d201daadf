#include "dig/custom/design.hpp"

#include <array>
#include <utility>

#include "common/message_json.hpp"
#include "dig/custom/words.hpp"
#include "dig/site/json.hpp"
#include "dig/workshop/script.hpp"

namespace gridbox::dig::custom {
namespace {

constexpr std::string_view kFunction = "[function]";
constexpr std::size_t kMostHiders = 8;
constexpr std::size_t kMostSpecials = 8;
constexpr std::size_t kMostTools = 4;  ///< More would not fit under a phone's board.

constexpr std::array<std::pair<const char*, Hook>, 4> kHookKeys{{{"onStart", Hook::OnStart},
                                                                 {"onDig", Hook::OnDig},
                                                                 {"onDrop", Hook::OnDrop},
                                                                 {"onEnd", Hook::OnEnd}}};

/// A special tile as a script declares it, with the defaults.
struct TileForm {
  std::string icon = "?";
  int count = 0;
  bool visible = false;
};
BOOST_DESCRIBE_STRUCT(TileForm, (), (icon, count, visible))

void limit(const TileForm& form, Limits& limits) {
  limits.range(0, kMaxPlayable.area(), form.count);
  limits.require(form.icon, first_characters(form.icon, kLongestMark) == form.icon,
                 "can have " + count_of(kLongestMark, "character"));
}

/// A mode as a script declares it, with the defaults. Scripts rely on them, so they never change.
struct ModeForm {
  std::string name = words::kUntitled;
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
};
BOOST_DESCRIBE_STRUCT(ModeForm, (),
                      (name, rules, w, h, d, total_pebble, digs, drop_cost, hp, goal, hide, clue,
                       hazard, tools))

void limit(const ModeForm& form, Limits& limits) {
  limits.range(1, kMaxPlayable.width, form.w);
  limits.range(1, kMaxPlayable.height, form.h);
  limits.range(1, kMaxPlayable.depth, form.d);
  limits.range<Pebble>(0, kMaxPebble, form.total_pebble, form.goal);
  limits.range(1, kMaxDigs, form.digs);
  limits.range(0, kMaxDigs, form.drop_cost);
  const bool is_range = !form.hp.empty() && form.hp.size() <= 2 && form.hp.front() >= 1 &&
                        form.hp.front() <= form.hp.back() && form.hp.back() <= kMaxHitPoints;
  limits.require(form.hp, is_range,
                 "must be from 1 to " + std::to_string(kMaxHitPoints) + ", or a range like [1, 3]");
  limits.require(form.rules, first_characters(form.rules, kLongestLine) == form.rules,
                 "can have " + count_of(kLongestLine, "character"));
  limits.require(form.hide, form.hide.size() <= kMostHiders,
                 "can name " + count_of(kMostHiders, "method"));
  limits.require(form.tools, form.tools.size() <= kMostTools,
                 "can name " + count_of(kMostTools, "tool"));
}

/// Reads what is given over the form's defaults. `other_keys` are left for the caller.
template <class Form>
Result<Form> read_over_defaults(const Json& given, std::vector<std::string> other_keys,
                                std::string_view kind) {
  Json merged = json_of(Form{});
  for (const auto& field : merged.items()) other_keys.push_back(field.key());
  for (const auto& field : given.items()) {
    if (std::ranges::count(other_keys, field.key()) == 0) {
      return fail(words::unknown(kind, field.key(), other_keys));
    }
    const bool is_one_of_list = merged[field.key()].is_array() && !field.value().is_array();
    merged[field.key()] = is_one_of_list ? Json::array({field.value()}) : field.value();
  }
  return read_json<Form>(merged);
}

Result<bool> has_function(const Json& object, const char* key) {
  const Json value = object.value(key, Json());
  if (value.is_null()) return false;
  return value == kFunction ? Result<bool>(true) : fail(words::needs_function(key));
}

template <class Enum>
Result<Enum> find_named(std::string_view kind, const std::string& name) {
  const std::vector<std::string> known = words_of<Enum>();
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) return fail(words::unknown(kind, name, known));
  return static_cast<Enum>(found - known.begin());
}

Result<> add_hiders(Design& design, std::vector<std::string> names,
                    std::span<const std::string> scripted) {
  if (names.empty()) names.emplace_back(scripted.empty() ? kDefaultMethod : scripted.back());
  std::vector<std::string> known(scripted.begin(), scripted.end());
  for (const HideMethod& method : hide_methods()) known.emplace_back(method.name);
  for (const std::string& name : names) {
    const auto found = std::ranges::find(known, name);
    if (found == known.end()) return fail(words::unknown("a hide method", name, known));
    design.hiders.push_back(
        {.name = name, .is_scripted = found - known.begin() < std::ssize(scripted)});
  }
  return {};
}

/// The clue, the hazard and the tools, which are those of Expedition.
Result<> add_named_parts(Design& design, const ModeForm& form) {
  if (form.clue == kFunction) {
    design.hooks.push_back(Hook::Clue);
  } else {
    const Result<Clue> clue = find_named<Clue>("a clue", form.clue);
    if (!clue) return fail(clue.error());
    design.clue = *clue;
  }
  for (const std::string& name : form.tools) {
    const Result<Tool> tool = find_named<Tool>("a tool", name);
    if (!tool) return fail(tool.error());
    design.belt.push_back(*tool);
  }
  if (!form.hazard) return {};
  const Result<Danger> danger = find_named<Danger>("a hazard", *form.hazard);
  if (!danger) return fail(danger.error());
  if (std::min(form.w, form.h) < 3 || form.w * form.h > Tiles::kCapacity) {
    return fail(words::kHazardNeedsRoom);
  }
  design.hazard = *danger;
  return {};
}

Result<> add_specials(Design& design, const Json& tiles) {
  if (tiles.is_null()) return {};
  const auto is_object = [](const Json& tile) { return tile.is_object(); };
  if (!tiles.is_object() || tiles.size() > kMostSpecials ||
      !std::ranges::all_of(tiles, is_object)) {
    return fail("\"tiles\" must hold up to " + count_of(kMostSpecials, "kind") +
                ", like { mine: { count: 5 } }");
  }
  for (const auto& tile : tiles.items()) {
    const auto form = read_over_defaults<TileForm>(tile.value(), {"onDig"}, "a part of a tile");
    if (!form) return fail(form.error());
    const Result<bool> has_hook = has_function(tile.value(), "onDig");
    if (!has_hook) return fail(has_hook.error());
    design.specials.push_back({.name = tile.key(),
                               .icon = form->icon,
                               .count = form->count,
                               .is_visible = form->visible,
                               .has_hook = *has_hook});
  }
  return {};
}

}  // namespace

Result<Design> read_design(std::string_view json, std::span<const std::string> methods) {
  Result<Json> given = parse_json(json);
  if (!given || !given->is_object()) return fail(words::kModeIsNoObject);
  const bool is_endless = given->value("digs", Json()) == "Infinity";
  if (is_endless) (*given)["digs"] = kMaxDigs;
  std::vector<std::string> other_keys{"tiles"};
  for (const auto& [key, hook] : kHookKeys) other_keys.emplace_back(key);
  const auto form = read_over_defaults<ModeForm>(*given, other_keys, "a part of a mode");
  if (!form) return fail(form.error());

  Design design{.name = workshop::tidy_name(form->name),
                .rules = one_line(form->rules, kLongestLine),
                .terms = {.size = {.width = form->w, .height = form->h, .depth = form->d},
                          .total = form->total_pebble,
                          .hardness = {.softest = form->hp.front(), .hardest = form->hp.back()},
                          .digs = form->digs,
                          .drop_cost = is_endless ? 0 : form->drop_cost},
                .has_endless_digs = is_endless,
                .goal = form->goal};
  for (const auto& [key, hook] : kHookKeys) {
    const Result<bool> is_given = has_function(*given, key);
    if (!is_given) return fail(is_given.error());
    if (*is_given) design.hooks.push_back(hook);
  }
  if (auto ok = add_hiders(design, form->hide, methods); !ok) return fail(ok.error());
  if (auto ok = add_named_parts(design, *form); !ok) return fail(ok.error());
  if (auto ok = add_specials(design, given->value("tiles", Json())); !ok) return fail(ok.error());
  return design;
}

}  // namespace gridbox::dig::custom
