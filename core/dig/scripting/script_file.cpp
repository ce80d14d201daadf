#include "dig/scripting/script_file.hpp"

#include <optional>
#include <utility>

#include "common/base64.hpp"
#include "common/message_json.hpp"
#include "common/query.hpp"
#include "common/text.hpp"
#include "common/text_file.hpp"
#include "dig/migrations/migrations.hpp"
#include "host/record.hpp"

namespace gridbox::dig {
namespace {

constexpr host::Record kRecord{.name = "hide-method", .migrations = migrations::kScriptFile};

/// The comment that starts with this marker is the file's last line. That way the script's line
/// numbers do not change, and a link without it is known to be cut short.
constexpr std::string_view kMarker = "\n// gridbox: ";

/// The data in an exported script's last comment.
struct ScriptFileMetadata {
  std::string name;
  ScriptSetup setup;
};
BOOST_DESCRIBE_STRUCT(ScriptFileMetadata, (), (name, setup))

/// Escapes U+2028 and U+2029. JSON allows them in a string, but in JavaScript they would end the
/// comment.
std::string escape_line_separators(std::string json) {
  for (const auto& [raw, escaped] : {std::pair{"\u2028", "\\u2028"}, {"\u2029", "\\u2029"}}) {
    for (auto at = json.find(raw); at != std::string::npos; at = json.find(raw)) {
      json.replace(at, std::string_view(raw).size(), escaped);
    }
  }
  return json;
}

/// Reads an exported script whose last comment starts at `marker`. Any code that was added below
/// the comment is kept.
Result<Script> read_export(std::string_view text, std::size_t marker) {
  const std::string_view rest = text.substr(marker + kMarker.size());
  const std::string_view comment = rest.substr(0, rest.find('\n'));
  const std::string_view below = rest.substr(comment.size());

  Result<Json> envelope = parse_json(comment);
  if (envelope) envelope = kRecord.migrate(*std::move(envelope));
  if (!envelope) return fail(envelope.error());
  const Result<ScriptFileMetadata> header = read_json<ScriptFileMetadata>((*envelope)["data"]);
  if (!header) return fail(header.error());
  Script script{.name = tidy_name(header->name),
                .source = std::string(text.substr(0, marker)),
                .setup = header->setup};
  if (!trim(below, " \t\n").empty()) script.source += below;
  return script;
}

Result<Script> checked(Result<Script> script) {
  if (!script) return script;
  script->source = to_valid_utf8(script->source);
  if (auto ok = check_source(script->source); !ok) return fail(ok.error());
  return script;
}

}  // namespace

std::string write_script_file(const Script& script) {
  const std::string comment = kRecord.serialize(
      {{"data", json_of(ScriptFileMetadata{.name = script.name, .setup = script.setup})}});
  return script.source + std::string(kMarker) + escape_line_separators(comment) + "\n";
}

Result<Script> read_script_file(std::string_view file_name, std::string_view bytes) {
  if (bytes.size() > kMaxFileBytes) return fail(check_source(bytes).error());
  // A NUL byte usually means a binary file, but an exported script must be readable whatever it
  // contains.
  const bool is_plain_export = bytes.contains('\0') && bytes.contains(kMarker);
  Result<std::string> text = is_plain_export ? std::string(bytes) : decode_source_file(bytes);
  if (!text) return fail(text.error());
  if (trim(*text, " \t\n").empty()) return fail(phrase("workshop.refusal.emptyFile"));

  const std::size_t marker = text->rfind(kMarker);
  if (marker == std::string::npos) {
    const std::string_view stem = file_name.substr(0, file_name.rfind('.'));
    return checked(Script{.name = tidy_name(stem), .source = *std::move(text)});
  }
  Result<Script> script = read_export(*text, marker);
  if (script) return checked(std::move(script));
  return fail(phrase("workshop.refusal.badSettingsLine", {{"reason", script.error().message}}));
}

std::string write_script_link(const Script& script) {
  return "script=" + to_base64(write_script_file(script));
}

Result<Script> read_script_link(std::string_view text) {
  if (text.size() > kMaxFileBytes) return fail(check_source(text).error());
  QueryString query(text);
  const std::optional<std::string> file = from_base64(query.verbatim("script"));
  if (auto ok = query.status(); !ok) return fail(ok.error());
  if (!file) return fail(phrase("dig.refusal.linkAltered"));

  const std::size_t marker = file->rfind(kMarker);
  if (marker == std::string::npos || !file->ends_with("}\n")) {
    return fail(phrase("dig.refusal.linkCutShort"));
  }
  return checked(read_export(*file, marker));
}

}  // namespace gridbox::dig
