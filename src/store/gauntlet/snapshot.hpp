// A run's checkpoint as JSON text. It names content by id, so it can be read under other rules and content.
#pragma once

#include <filesystem>
#include <stdexcept>

#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

// The run needs an entry that the content does not have. `what` is the entry's id.
struct MissingContent : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string snapshot_text(const Content& content, const RunState& state);
// Throws MissingContent, or std::runtime_error if the text is not a state that a run can be in.
RunState parse_snapshot(const Content& content, std::string_view text);

// Returns a hash that continues `hash` with `text`. It is the same on every platform.
std::int64_t hash_text(std::string_view text, std::int64_t hash = 0);
// Returns a hash of the TOML files in a content folder. Throws FailureError if one cannot be read.
std::int64_t content_hash(const std::filesystem::path& folder);

}  // namespace sg::gauntlet
