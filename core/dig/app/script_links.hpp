#pragma once

#include <optional>
#include <string>

#include "common/base64.hpp"
#include "common/query.hpp"
#include "host/requests.hpp"

namespace gridbox::dig {

/// Asks for the bytes that one of a link's keys holds in base64.
struct ReadLinkBytes {
  std::string query;
  std::string key;
};
BOOST_DESCRIBE_STRUCT(ReadLinkBytes, (), (query, key))

/// Asks for a link's query in which `key` holds `data` in base64.
struct WriteLinkBytes {
  std::string key;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(WriteLinkBytes, (), (key))

/// The page compresses the script in a link. These queries let it get at the link's bytes.
struct LinkBase64Queries {
  static Result<host::RawBytes> answer(const auto& /*state*/, const ReadLinkBytes& read) {
    QueryString query(read.query);
    std::optional<std::string> bytes = from_base64(query.verbatim(read.key));
    if (!query.status() || !bytes) return fail(phrase("dig.refusal.linkAltered"));
    return host::RawBytes{*std::move(bytes)};
  }

  static std::string answer(const auto& /*state*/, const WriteLinkBytes& write) {
    return write.key + "=" + to_base64(write.data);
  }
};

}  // namespace gridbox::dig
