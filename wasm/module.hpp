#pragma once

#include "host/service.hpp"

namespace gridbox::wasm {

/// Handles one request. Each module defines this for its own service, and `exports.cpp` calls it.
host::Response respond(std::string_view request, host::OnProgress progress);

}  // namespace gridbox::wasm
