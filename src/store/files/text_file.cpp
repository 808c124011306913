#include "store/files/text_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "store/files/atomic_file.hpp"

namespace sg {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_on(const std::filesystem::path& path, const std::string& cause) {
    throw std::runtime_error(path.string() + ": " + cause);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(big_endian ? first * 256 + second : second * 256 + first);
    }
    // A path is the standard library's one converter that is not deprecated.
    return std::filesystem::path(units).string();
}

std::string decoded(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    return std::string(bytes);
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
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) fail_on(path, std::strerror(errno));
    std::string bytes;
    std::string block(1 << 16, '\0');
    while (std::feof(file.get()) == 0) {
        bytes.append(block, 0, std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) fail_on(path, std::strerror(errno));
        if (bytes.size() > max_bytes)
            fail_on(path, "larger than " + std::to_string(max_bytes / 1024) + " KB");
    }
    return plain_text(bytes, path);
}

std::string plain_text(std::string_view bytes, const std::filesystem::path& path) {
    try {
        return with_plain_line_ends(decoded(bytes));
    } catch (const std::filesystem::filesystem_error&) {
        fail_on(path, "not valid UTF-16");
    }
}

std::string cause_of(const std::exception& error) {
    const auto* refusal = dynamic_cast<const std::filesystem::filesystem_error*>(&error);
    return refusal != nullptr ? refusal->code().message() : error.what();
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
    // Follow a link, so that a file kept with a player's dotfiles stays there.
    const std::filesystem::path target = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    std::filesystem::create_directories(target.parent_path());
    clear_stray_drafts(target);
    const Draft draft(target);
    const File file(std::fopen(draft.path().c_str(), "wb"));
    if (file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
        std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
        std::rename(draft.path().c_str(), target.c_str()) == 0)
        return;
    fail_on(path, std::strerror(errno));
}

}  // namespace sg
