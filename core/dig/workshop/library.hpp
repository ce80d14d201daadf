#pragma once

#include "dig/words.hpp"
#include "dig/workshop/exchange.hpp"
#include "host/requests.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_STRUCT(HideMethod, (), (name, summary))

namespace workshop {

inline constexpr std::size_t kMaxScripts = 100;

/// The script in the editor.
struct Editing {
  Script draft = {.name = words::kUntitled, .source = ""};
  /// Whether it may be the author's only copy: it has been changed, or came by link or file.
  bool is_edited = false;

  bool operator==(const Editing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Editing, (), (draft, is_edited))

struct Library : Editing {
  std::vector<Script> saved = {};

  /// Whether the draft is among the saved scripts, just as it is.
  [[nodiscard]] bool is_saved() const { return std::ranges::count(saved, draft) > 0; }

  bool operator==(const Library&) const = default;
};
BOOST_DESCRIBE_STRUCT(Library, (Editing), (saved))

struct Edit {
  std::string source;
};
BOOST_DESCRIBE_STRUCT(Edit, (), (source))

struct SetUp {
  Setup setup;
};
BOOST_DESCRIBE_STRUCT(SetUp, (), (setup))

/// Replaces the saved script of that name, if there is one.
struct SaveAs {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(SaveAs, (), (name))

/// Names the draft.
struct Rename : SaveAs {};
BOOST_DESCRIBE_STRUCT(Rename, (SaveAs), ())

struct Remove : SaveAs {};
BOOST_DESCRIBE_STRUCT(Remove, (SaveAs), ())

/// An example, or a saved script.
struct Open {
  Script script;
};
BOOST_DESCRIBE_STRUCT(Open, (), (script))

struct Import {
  std::string file_name;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Import, (), (file_name))

struct Export {};
struct GetCatalogue {};

/// What the page needs once, to build its forms.
struct Catalogue {
  std::span<const HideMethod> methods = hide_methods();
  std::vector<Terms> levels = {};  ///< Normal's, from level 1.
  Setup usual_setup = Setup::usual();
  Terms most_terms = {.size = kMaxPlayable,
                      .total = kMaxPebble,
                      .hardness = {.softest = kMaxHitPoints, .hardest = kMaxHitPoints},
                      .digs = kMaxDigs,
                      .drop_cost = kMaxDigs};
  int most_name_length = kMaxNameLength;
  int most_file_bytes = kMaxFileBytes;
};
BOOST_DESCRIBE_STRUCT(Catalogue, (),
                      (methods, levels, usual_setup, most_terms, most_name_length, most_file_bytes))

struct LibraryView : Library {
  bool is_saved = false;
};
BOOST_DESCRIBE_STRUCT(LibraryView, (Library), (is_saved))

/// The workshop's library of scripts, as the host runs it.
struct Workshop : host::Defaults<Library, Editing> {
  static constexpr std::array kRecords{
      host::Record{.name = "dig-workshop", .version = 3, .title = "Workshop"}};
  /// The code editor has an undo of its own.
  static constexpr std::size_t kUndoDepth = 0;
  static constexpr bool kIsAuthored = true;

  using Action = std::variant<Edit, SetUp, SaveAs, Rename, Remove, Open, Import>;
  using Queries = mp11::mp_list<Export, GetCatalogue>;

  static Result<> apply(Library& library, const Action& action, Turn& turn);

  static LibraryView view(const Library& library, Day today);
  static std::string answer(const Library& library, Export query);
  static Catalogue answer(const Library& library, GetCatalogue query);

  static void migrate(Json& envelope, int version);

  static std::optional<Editing> exchange(Library& library, Editing editing);
  static bool has_progress(const Library& library);
  static bool has_progress(const Editing& editing) { return editing.is_edited; }
  static std::string summary(const Library& library);
  static std::string summary(const Editing& editing) { return words::script(editing.draft.name); }

  static std::optional<std::string> link(const Library& library) { return to_query(library.draft); }
  static Result<> open_link(Library& library, std::string_view query, Turn& turn);
};

}  // namespace workshop
}  // namespace gridbox::dig
