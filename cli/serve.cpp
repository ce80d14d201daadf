#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <memory>
#include <stdexcept>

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

/// Each file by its path in an address. No request ever touches the disk, so none can leave the
/// site.
using Site = std::map<std::string, std::string>;

/// Beside the program, wherever that has been installed or built.
fs::path find_site() {
  std::error_code unknown;
  const fs::path folder = fs::read_symlink("/proc/self/exe", unknown).parent_path();
  for (const fs::path& site :
       {folder / GRIDBOX_SITE_FROM_PROGRAM, folder / "../site", fs::path(GRIDBOX_SITE)}) {
    if (site.is_absolute() && fs::exists(site / "index.html")) return site;
  }
  throw std::runtime_error("the site is not installed; name its folder with --site");
}

Site read_site(const fs::path& folder) {
  if (!fs::exists(folder / "index.html")) {
    throw std::runtime_error(folder.string() + ": there is no index.html in it");
  }
  Site site;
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

void answer(const Site& site, const httplib::Request& request, httplib::Response& response) {
  const auto file = site.find(request.path == "/" ? "/index.html" : request.path);
  if (file == site.end()) {
    response.status = 404;
    return;
  }
  // From a provider, which httplib does not compress: on loopback that would only cost time.
  const std::string_view bytes = file->second;
  response.set_header("Cache-Control", "no-cache");
  response.set_content_provider(
      bytes.size(), type_of(file->first),
      [bytes](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        if (offset >= bytes.size()) return false;
        const std::string_view part = bytes.substr(offset, length);
        return sink.write(part.data(), part.size());
      });
}

/// Saves belong to an address, so another port than the one asked for would hide them.
int bind_port(httplib::Server& server, int port) {
  // httplib's own options would let a second server share the port unnoticed.
  server.set_socket_options([](socket_t socket) {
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
  return port;
}

void run(const ServeFlags& flags) {
  const Site site = read_site(flags.site.empty() ? find_site() : fs::path(flags.site));
  httplib::Server server;
  server.set_payload_max_length(0);
  server.Get(".*", [&site](const httplib::Request& request, httplib::Response& response) {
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
  add_whole(command, "--port", flags->port, 0, 65535,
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
