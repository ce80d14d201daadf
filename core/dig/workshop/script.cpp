#include "dig/workshop/script.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "dig/json/values.hpp"
#include "dig/modes/normal.hpp"

namespace gridbox::dig::workshop {
namespace {

bool is_identifier(std::string_view name) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; };
  return !name.empty() && name.size() <= kMaxNameLength && !is_digit(name.front()) &&
         std::ranges::all_of(name, fits);
}

}  // namespace

Setup Setup::usual() {
  return {.terms = Normal{}.rules().terms,
          .params = {{{std::string(kTopLootShare.name), kTopLootShare.usual}}}};
}

Result<> check_source(std::string_view source) {
  if (source.size() <= kMaxSourceBytes) return {};
  return fail("the script is over the limit of " + std::to_string(kMaxSourceKilobytes) + " KB");
}

std::string tidy_name(std::string_view name) {
  std::string plain;
  for (const char c : first_characters(trim(name), kMaxNameLength)) {
    plain += is_ascii(c) && (c < ' ' || c == '\x7f') ? ' ' : c;
  }
  return trim(plain).empty() ? "untitled" : std::string(trim(plain));
}

Json write(const Setup& setup) {
  Json params = Json::object();
  for (const auto& [name, value] : setup.params.values) params[name] = value;
  return {{"terms", json::write(setup.terms)}, {"seed", setup.seed}, {"params", params}};
}

Setup read_setup(const JsonReader& from) {
  Setup setup{.terms = json::read_terms(from.object("terms")),
              .seed = from.integer<std::uint32_t>("seed")};
  for (auto& [name, value] : from.numbers("params", kMaxParams)) {
    if (!is_identifier(name)) {
      from.reject("params", "cannot hold " + quote(name) + ": a name is like topShare or seams_2");
    }
    setup.params.values.emplace(std::move(name), value);
  }
  return setup;
}

Json write(const Script& script) {
  return {{"name", script.name}, {"source", script.source}, {"setup", write(script.setup)}};
}

Script read_script(const JsonReader& from) {
  if (!check_source(from.text("source"))) from.reject("source", "is too long");
  return {.name = tidy_name(from.text("name")),
          .source = std::string(from.text("source")),
          .setup = read_setup(from.object("setup"))};
}

}  // namespace gridbox::dig::workshop
