#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/save.hpp"
#include "dig/workshop/script.hpp"

namespace gridbox::dig::workshop {

inline constexpr Record kLibraryRecord{.name = "dig-workshop", .version = 1};
inline constexpr std::size_t kMaxScripts = 100;

/// The script in the editor, and those that the author has saved. A call that is refused changes
/// nothing.
class Library {
public:
  [[nodiscard]] const Script& draft() const { return draft_; }
  [[nodiscard]] const std::vector<Script>& saved() const { return saved_; }

  /// Whether the draft is in the library just as it is.
  [[nodiscard]] bool is_saved() const;

  Result<> edit(std::string_view source);
  void set_up(const Setup& setup) { draft_.setup = setup; }

  /// Replaces the saved script of that name, if there is one.
  Result<> save_as(std::string_view name);
  Result<> remove(std::string_view name);

  /// Puts a script in the editor. If that would lose edits, it first saves the draft under a name
  /// of its own, and returns that name.
  Result<std::optional<std::string>> open(Script script);

  [[nodiscard]] std::string save() const;
  [[nodiscard]] static Result<Library> load(std::string_view text);

  bool operator==(const Library&) const = default;

private:
  [[nodiscard]] std::string unused_name(const std::string& wanted) const;

  Script draft_{.name = "untitled", .source = ""};
  bool is_edited_ = false;  ///< Whether the draft's source has been typed in since it was opened.
  std::vector<Script> saved_;
};

}  // namespace gridbox::dig::workshop
