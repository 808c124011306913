#include "store/files/file_error.hpp"

#include <SQLiteCpp/Exception.h>
#include <fmt/args.h>
#include <sqlite3.h>
#include <toml++/toml.h>
#include <utf8proc.h>

#include <system_error>

#include "core/control_letters.hpp"
#include "store/files/system_files.hpp"
#include "store/files/typed_name.hpp"

namespace sg {
namespace {

// Shortens text to one line. Error messages may quote a file's content, but must stay short.
std::string one_short_line(std::string_view text) {
    constexpr std::size_t most_letters = 200;
    std::u32string letters;
    while (letters.size() < most_letters) {
        utf8proc_int32_t letter = 0;
        const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                            std::ssize(text), &letter);
        if (bytes <= 0) break;  // toml++ may cut a long message in the middle of a letter
        letters += is_control_letter(letter) ? U' ' : static_cast<char32_t>(letter);
        text.remove_prefix(bytes);
    }
    return to_utf8(letters);
}

std::string english_reason(const std::string& id, const ErrorValues& values) {
    static const toml::table texts = toml::parse(
#include "store/file_errors.toml.inc"
    );
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const auto& [name, text] : values) arguments.push_back(fmt::arg(name.c_str(), text));
    return fmt::vformat(texts["file_error"][id]["en"].value_or(id), arguments);
}

Cause cause_of_system_error(std::error_code code) {
    if (means_disk_full(code)) return Cause::DiskFull;
    switch (code.default_error_condition().value()) {
        case EROFS: return Cause::ReadOnly;
        case EACCES:
        case EPERM: return Cause::NoAccess;
        case ENOENT:
        case ENOTDIR: return Cause::NotFound;
        case EISDIR: return Cause::IsFolder;
        case EFBIG: return Cause::SizeLimit;
        default: return Cause::DiskError;
    }
}

Cause cause_of_sqlite_error(int code) {
    switch (code) {
        case SQLITE_FULL: return Cause::DiskFull;
        case SQLITE_READONLY: return Cause::ReadOnly;
        case SQLITE_CANTOPEN:
        case SQLITE_PERM: return Cause::NoAccess;
        case SQLITE_BUSY:
        case SQLITE_LOCKED: return Cause::Busy;
        case -1:            // thrown by our loaders, for a value that the game never writes
        case SQLITE_ERROR:  // a missing table or column
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: return Cause::Damaged;
        default: return Cause::DiskError;
    }
}

}  // namespace

void refuse_file(const std::filesystem::path& path, std::size_t line, const std::string& id,
                 ErrorValues values) {
    for (auto& [name, text] : values) text = one_short_line(text);
    const std::string place = path.string() + (line > 0 ? ":" + std::to_string(line) : "");
    throw FailureError({Cause::BadContent, values, id, path.filename().string(), static_cast<int>(line)},
                       place + ": " + english_reason(id, values));
}

Failure failure_of(const std::exception& error) {
    if (const auto* known = dynamic_cast<const FailureError*>(&error)) return known->failure;
    if (const auto* system = dynamic_cast<const std::system_error*>(&error))
        return {cause_of_system_error(system->code())};
    if (const auto* sql = dynamic_cast<const SQLite::Exception*>(&error))
        return {cause_of_sqlite_error(sql->getErrorCode())};
    return {};
}

}  // namespace sg
