// Why something failed, as a value that can be told to the player in their language.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace sg {

// The message for each cause is under [cause] in assets/text/notices.toml.
enum class Cause : std::uint8_t {
    DiskFull,
    ReadOnly,
    NoAccess,
    NotFound,
    IsFolder,
    SizeLimit,
    Busy,
    BrokenLink,
    Damaged,
    NewerVersion,
    StorageBlocked,
    BadContent,  // see Failure::content_error
    DiskError,
};

inline constexpr std::array cause_ids{
    "disk_full",   "read_only", "no_access",     "not_found",       "is_folder",   "size_limit", "busy",
    "broken_link", "damaged",   "newer_version", "storage_blocked", "bad_content", "disk_error"};
static_assert(cause_ids.size() == static_cast<std::size_t>(Cause::DiskError) + 1);

struct Failure {
    Cause cause = Cause::DiskError;
    // Placeholder names and their text.
    std::vector<std::pair<std::string, std::string>> values;
    std::string content_error;  // for BadContent: a key in assets/text/file_errors.toml
    std::string file;           // empty if the message need not name a file
    int line = 0;               // 0 if the whole file is at fault

    // Returns the text id of the cause's message.
    std::string id() const {
        if (cause == Cause::BadContent) return "file_error." + content_error;
        return std::string("cause.").append(cause_ids[static_cast<int>(cause)]);
    }
    bool operator==(const Failure&) const = default;
};

// An exception that carries a Failure for the screen, and English text for the command line.
struct FailureError : std::runtime_error {
    FailureError(Failure why, const std::string& english) : runtime_error(english), failure(std::move(why)) {}

    Failure failure;
};

}  // namespace sg
