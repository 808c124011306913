#include "store/files/text_file.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "store/files/file_error.hpp"
#include "store/files/typed_name.hpp"

namespace sg {
namespace {

[[noreturn]] void fail_with_errno(const std::filesystem::path& path) {
    const std::system_error error(errno, std::generic_category(), path.string());
    Failure failure = failure_of(error);
    failure.file = path.filename().string();
    throw FailureError(failure, error.what());
}

// Converts UTF-16 that starts with a byte order mark to UTF-8 without one.
std::string from_utf16(std::string_view bytes, const std::filesystem::path& path) {
    const std::size_t high_byte = bytes.starts_with("\xFE") ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 2 > bytes.size()) refuse_file(path, 0, "not_utf16");
        return static_cast<unsigned char>(bytes[at + high_byte]) * 256U +
               static_cast<unsigned char>(bytes[at + 1 - high_byte]);
    };
    const auto is_half = [](char32_t unit, char32_t first) { return unit >= first && unit < first + 0x400; };
    std::u32string letters;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        char32_t letter = unit_at(at);
        if (is_half(letter, 0xD800) && is_half(unit_at(at + 2), 0xDC00)) {
            at += 2;
            letter = 0x10000 + (letter - 0xD800) * 0x400 + (unit_at(at) - 0xDC00);
        } else if (is_half(letter, 0xD800) || is_half(letter, 0xDC00)) {
            refuse_file(path, 0, "not_utf16");
        }
        letters += letter;
    }
    return to_utf8(letters);
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    char previous = 0;
    for (const char letter : text) {
        if (letter != '\n' || previous != '\r') plain += letter == '\r' ? '\n' : letter;
        previous = letter;
    }
    return plain;
}

}  // namespace

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "rb"),
                                                               std::fclose);
    if (!file) fail_with_errno(path);
    std::string bytes;
    std::string block(1 << 16, '\0');
    while (std::feof(file.get()) == 0) {
        bytes.append(block, 0, std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) fail_with_errno(path);
        if (bytes.size() > max_bytes)
            refuse_file(path, 0, "too_large", {{"most", std::to_string(max_bytes / 1024)}});
    }
    return plain_text(bytes, path);
}

std::string plain_text(std::string_view bytes, const std::filesystem::path& path) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return with_plain_line_ends(from_utf16(bytes, path));
    return with_plain_line_ends(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0));
}

}  // namespace sg
