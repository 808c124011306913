#include "store/files/text_file.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "store/files/file_error.hpp"

namespace sg {
namespace {

[[noreturn]] void fail_with_errno(const std::filesystem::path& path) {
    const std::system_error error(errno, std::generic_category(), path.string());
    Failure failure = failure_of(error);
    failure.file = path.filename().string();
    throw FailureError(failure, error.what());
}

// Converts UTF-16 to UTF-8. iconv reads the byte order mark and drops it.
std::string from_utf16(std::string bytes, const std::filesystem::path& path) {
    std::string text(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left > 0) refuse_file(path, 0, "not_utf16");
    text.resize(text.size() - out_left);
    return text;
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
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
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
        return with_plain_line_ends(from_utf16(std::string(bytes), path));
    return with_plain_line_ends(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0));
}

}  // namespace sg
