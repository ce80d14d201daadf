#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <future>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace gridbox::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLoopback = "127.0.0.1";
constexpr int kUsualPort = 8080;

struct ServeFlags {
  int port = kUsualPort;
  std::string site;
};

/// The contents of the site's files, by URL path. Requests are served from this map and never from
/// the disk, so they cannot reach any other file.
using SiteFiles = std::map<std::string, std::string>;

/// Finds the site's folder relative to the program, whether that was installed or only built.
fs::path find_site() {
  std::error_code unknown;
  const fs::path folder = fs::read_symlink("/proc/self/exe", unknown).parent_path();
  for (const fs::path& site :
       {folder / GRIDBOX_SITE_FROM_PROGRAM, folder / "../site", fs::path(GRIDBOX_SITE)}) {
    if (site.is_absolute() && fs::exists(site / "index.html")) return site;
  }
  throw std::runtime_error("the site is not installed; name its folder with --site");
}

SiteFiles read_site(const fs::path& folder) {
  if (!fs::exists(folder / "index.html")) {
    throw std::runtime_error(folder.string() + ": there is no index.html in it");
  }
  SiteFiles site;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    if (!file) throw std::runtime_error(entry.path().string() + ": cannot read it");
    site["/" + entry.path().lexically_relative(folder).generic_string()].assign(
        std::istreambuf_iterator(file), {});
  }
  return site;
}

std::string type_of(const fs::path& path) {
  static const std::map<fs::path, std::string> types{{".css", "text/css"},
                                                     {".html", "text/html; charset=utf-8"},
                                                     {".js", "text/javascript"},
                                                     {".png", "image/png"},
                                                     {".svg", "image/svg+xml"},
                                                     {".txt", "text/plain; charset=utf-8"},
                                                     {".wasm", "application/wasm"},
                                                     {".woff2", "font/woff2"},
                                                     {".webmanifest", "application/manifest+json"}};
  const auto found = types.find(path.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

/// Limits a requested byte range to the file's size. Returns nothing if no byte of the file is in
/// it. httplib uses -1 for an omitted number, so the last ten bytes are {-1, 10}.
std::optional<httplib::Range> clamp_range(httplib::Range range, ssize_t size) {
  auto [first, last] = range;
  if (first < 0) first = size - std::clamp<ssize_t>(std::exchange(last, -1), 0, size);
  if (first >= size) return std::nullopt;
  return httplib::Range{first, last < 0 ? size - 1 : std::min(last, size - 1)};
}

/// Fills in the response to a GET or HEAD request, if the site has the file.
///
/// This runs as httplib's post-routing handler, and the server has no routes. httplib 0.11 applies
/// a request's ranges to a route's response without checking them, but leaves this one as it is.
void answer(const SiteFiles& site, const httplib::Request& request, httplib::Response& response) {
  const bool is_unanswered = response.status == 404;
  const auto file = site.find(request.path == "/" ? "/index.html" : request.path);
  if (!is_unanswered || file == site.end()) return;
  if (request.method != "GET" && request.method != "HEAD") return;

  std::string_view bytes = file->second;
  response.status = 200;
  if (request.ranges.size() == 1) {  // Several ranges get the whole file, as HTTP allows.
    const std::optional<httplib::Range> range = clamp_range(request.ranges[0], std::ssize(bytes));
    if (!range) {
      response.status = 416;
      response.set_header("Content-Range", fmt::format("bytes */{}", bytes.size()));
      return;
    }
    const auto [first, last] = *range;
    response.status = 206;
    response.set_header("Content-Range", fmt::format("bytes {}-{}/{}", first, last, bytes.size()));
    bytes = bytes.substr(first, last + 1 - first);
  }
  response.set_content(bytes.data(), bytes.size(), type_of(file->first));
  response.headers.erase("Content-Length");
  response.set_header("Content-Length", std::to_string(bytes.size()));
  response.set_header("Cache-Control", "no-cache");
}

/// Serves each connection on its own thread. Browsers keep idle connections open, so with httplib's
/// fixed pool, eight of those would block all other requests.
class ThreadPerConnection final : public httplib::TaskQueue {
public:
  /// The return type of `enqueue`, which is `void` in httplib 0.11 and `bool` in later versions.
  using EnqueueResult = decltype(std::declval<httplib::TaskQueue>().enqueue({}));

  EnqueueResult enqueue(std::function<void()> serve) override {
    std::erase_if(connections_, [](const std::future<void>& connection) {
      return connection.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    try {
      connections_.push_back(std::async(std::launch::async, serve));
    } catch (const std::system_error&) {
      serve();  // The system has no thread to spare, so new connections wait for this one.
    }
    return static_cast<EnqueueResult>(true);  // NOLINT(readability-avoid-return-with-void-value)
  }

  void shutdown() override { connections_.clear(); }

private:
  std::vector<std::future<void>> connections_;  ///< Destroying one waits for its thread.
};

/// Binds the port and returns its number. It never falls back to another port, because browsers
/// keep saves separately for each port.
int bind_port(httplib::Server& server, int port) {
  // httplib's own options would let a second server share the port unnoticed.
  const auto listener = std::make_shared<socket_t>();
  server.set_socket_options([listener](socket_t socket) {
    *listener = socket;
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  if (port == 0) {
    port = server.bind_to_any_port(kLoopback);
  } else if (!server.bind_to_port(kLoopback, port)) {
    throw std::runtime_error(fmt::format(
        "cannot listen on port {}, which may be in use; choose another with --port", port));
  }
  if (port < 0) throw std::runtime_error("cannot listen on any port");
  // httplib's backlog is 5, and a connection that overflows it is only retried after a second.
  listen(*listener, SOMAXCONN);
  return port;
}

void run(const ServeFlags& flags) {
  const SiteFiles site = read_site(flags.site.empty() ? find_site() : fs::path(flags.site));
  httplib::Server server;
  server.new_task_queue = [] { return new ThreadPerConnection; };
  server.set_payload_max_length(0);
  server.set_post_routing_handler(
      [&site](const httplib::Request& request, httplib::Response& response) {
        answer(site, request, response);
      });
  print_result(fmt::format("Gridbox is at http://{}:{}/ (Ctrl-C stops it)", kLoopback,
                           bind_port(server, flags.port)));
  if (!server.listen_after_bind()) throw std::runtime_error("the server stopped");
}

}  // namespace

void add_serve(CLI::App& app) {
  const auto flags = std::make_shared<ServeFlags>();
  CLI::App& command = *app.add_subcommand("serve", "Serve the games to a browser on this machine");
  add_integer_option(command, "--port", flags->port, 0, 65535,
                     "The port, or 0 for any free one (default: 8080)");
  command.add_option("--site", flags->site, "The site's folder (default: the installed one)")
      ->type_name("FOLDER");
  command.footer(R"(Examples:
  gridbox serve
  gridbox serve --port 9000

It listens on loopback only. The browser keeps saves by address, so keep to one port.)");
  command.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
