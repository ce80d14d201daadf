#pragma once

// Dispatches serialized requests to a service. A service is any class with a `Requests` type list
// and a `handle` overload for each of those types.

#include <string>
#include <string_view>

#include "common/message_json.hpp"

namespace gridbox::host {

/// A serialized reply. `text` is `{"ok": …}` or `{"error": PHRASE}`, and `data` holds raw bytes.
struct Response {
  std::string text;
  std::string data = {};
};

/// A callback that receives a long request's progress, as JSON.
using OnProgress = void (*)(std::string_view text);

[[nodiscard]] inline Response response_to(const Error& error) {
  return {.text = to_text({{"error", json_of(error.message)}})};
}

template <class Reply>
[[nodiscard]] Response response_to(const Reply& reply) {
  if constexpr (requires { reply.error(); }) {
    return reply ? response_to(*reply) : response_to(reply.error());
  } else if constexpr (HasData<Reply>) {
    Json json = json_of(reply);
    json["data"] = nullptr;
    return {.text = R"({"ok":)" + to_text(json) + "}", .data = reply.data};
  } else {
    return {.text = R"({"ok":)" + to_text(json_of(reply)) + "}"};
  }
}

template <class Request>
[[nodiscard]] auto call(auto& service, const Request& request, OnProgress on_progress) {
  if constexpr (requires { typename Request::Progress; }) {
    return service.handle(request, [on_progress](const Request::Progress& progress) {
      on_progress(to_text(json_of(progress)));
    });
  } else {
    return service.handle(request);
  }
}

/// Whether `tag` names this request type or, for a variant, any of its alternatives.
template <class Request>
[[nodiscard]] bool has_tag(std::string_view tag) {
  if constexpr (Variant<Request>) {
    return [tag]<class... Types>(TypeTag<std::variant<Types...>>) {
      return (has_tag<Types>(tag) || ...);
    }(TypeTag<Request>{});
  } else {
    return tag == tag_of<Request>();
  }
}

template <class Request>
void attach([[maybe_unused]] Request& request, [[maybe_unused]] std::string_view data) {
  if constexpr (HasData<Request>) request.data = data;
  if constexpr (Variant<Request>) std::visit([data](auto& one) { attach(one, data); }, request);
}

/// Handles one serialized request. `bytes` holds its JSON, such as `{"type": "pick", "color": 2}`,
/// optionally followed by a NUL byte and raw data.
template <class Service>
[[nodiscard]] Response respond(Service& service, std::string_view bytes, OnProgress on_progress) {
  const std::string_view text = bytes.substr(0, bytes.find('\0'));
  Result<Json> json = parse_json(text);
  if (!json) return response_to(json.error());
  const std::string tag = read_json<std::string>(member_of(*json, "type")).value_or("");

  std::optional<Response> response;
  using Requests = mp11::mp_transform<TypeTag, typename Service::Requests>;
  mp11::mp_for_each<Requests>([&]<class Request>(TypeTag<Request>) {
    if (response || !has_tag<Request>(tag)) return;
    Result<Request> request = read_json<Request>(*json);
    if (request) attach(*request, bytes.substr(std::min(text.size() + 1, bytes.size())));
    response =
        request ? response_to(call(service, *request, on_progress)) : response_to(request.error());
  });
  return response ? *std::move(response)
                  : response_to(Error{.message = untranslated("there is no such request")});
}

}  // namespace gridbox::host
