// The way into the page's JavaScript.
#pragma once

#include <emscripten/val.h>

namespace sg {

// Returns the Host of page/host.js.
inline emscripten::val page_host() {
    return emscripten::val::module_property("page");
}

// Copies a typed array of bytes into memory that has room for it.
inline void copy_bytes(const emscripten::val& from, void* to) {
    const auto size = from["length"].as<std::size_t>();
    emscripten::val(emscripten::typed_memory_view(size, static_cast<std::uint8_t*>(to)))
        .call<void>("set", from);
}

}  // namespace sg
