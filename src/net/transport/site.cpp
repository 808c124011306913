#include "net/transport/site.hpp"

#include <algorithm>
#include <array>
#include <boost/beast/http/rfc7230.hpp>
#include <charconv>
#include <fstream>

#include "net/limits.hpp"

namespace sg::net {
namespace {

namespace fs = std::filesystem;

struct BySuffix {
    std::string_view suffix;
    std::string_view name;
};

// The better compression comes first.
constexpr auto content_encodings = std::to_array<BySuffix>({{".br", "br"}, {".gz", "gzip"}});
constexpr auto content_types = std::to_array<BySuffix>({
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".ico", "image/x-icon"},
    {".ogg", "audio/ogg"},
    {".opus", "audio/ogg"},
    {".wav", "audio/wav"},
    {".ttf", "font/ttf"},
    {".otf", "font/otf"},
    {".woff2", "font/woff2"},
});

std::string_view content_type_of(std::string_view path) {
    for (const BySuffix& type : content_types)
        if (path.ends_with(type.suffix)) return type.name;
    return "application/octet-stream";
}

bool accepts_encoding(std::string_view header, std::string_view encoding) {
    const auto refuses = [](const auto& parameter) {
        return parameter.first == "q" && parameter.second.find_first_not_of("0.") == std::string_view::npos;
    };
    for (const auto& [name, parameters] : boost::beast::http::ext_list(header))
        if (boost::beast::iequals(name, encoding))
            // NOLINTNEXTLINE(modernize-use-ranges): Beast's list is not a C++20 range.
            return std::none_of(parameters.begin(), parameters.end(), refuses);
    return false;
}

// Drops the query, and decodes each %XX.
std::string path_of_target(std::string_view target) {
    target = target.substr(0, target.find('?'));
    std::string path;
    while (!target.empty()) {
        std::uint8_t byte = 0;
        const bool escaped =
            target.size() >= 3 && target.front() == '%' &&
            std::from_chars(target.data() + 1, target.data() + 3, byte, 16).ptr == target.data() + 3;
        path += escaped ? static_cast<char>(byte) : target.front();
        target.remove_prefix(escaped ? 3 : 1);
    }
    return path.ends_with('/') ? path + "index.html" : path;
}

std::string bytes_of_file(const fs::directory_entry& file) {
    std::string bytes(file.file_size(), '\0');
    if (!std::ifstream(file.path(), std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw std::runtime_error("cannot read " + file.path().string());
    return bytes;
}

}  // namespace

Site::Site(const fs::path& folder) {
    if (!fs::is_directory(folder)) throw std::runtime_error(folder.string() + " is not a folder");
    std::uintmax_t total = 0;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const bool hidden = entry->path().filename().string().starts_with('.');
        if (hidden) entry.disable_recursion_pending();
        if (hidden || !fs::is_regular_file(entry->symlink_status())) continue;
        total += entry->file_size();
        if (total > most_site_bytes || files_.size() == most_site_files)
            throw std::runtime_error(folder.string() + " holds more than " +
                                     std::to_string(most_site_bytes / megabyte) + " MB or " +
                                     std::to_string(most_site_files) + " files");
        File& file = files_['/' + entry->path().lexically_relative(folder).generic_string()];
        file.bytes = bytes_of_file(*entry);
        file.etag = '"' + std::to_string(std::hash<std::string>()(file.bytes)) + '"';
    }
    if (!files_.contains("/index.html")) throw std::runtime_error(folder.string() + " has no index.html");
}

SiteReply Site::answer(const SiteRequest& request) const {
    if (request.method != "GET" && request.method != "HEAD") return {405, {{"Allow", "GET, HEAD"}}};
    const std::string path = path_of_target(request.target);
    auto file = files_.find(path);
    if (file == files_.end()) return {404, {{"Content-Type", "text/plain"}}, "Not found\n"};

    // With no-cache, a browser keeps its copy but asks each time whether it is still current.
    SiteReply reply{.headers = {{"Content-Type", std::string(content_type_of(path))},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Cache-Control", "no-cache"},
                                {"Vary", "Accept-Encoding"}}};
    for (const BySuffix& encoding : content_encodings) {
        const auto twin = files_.find(path + std::string(encoding.suffix));
        if (twin == files_.end() || !accepts_encoding(request.accept_encoding, encoding.name)) continue;
        file = twin;
        reply.headers["Content-Encoding"] = encoding.name;
        break;
    }
    reply.headers["ETag"] = file->second.etag;
    if (request.if_none_match.find(file->second.etag) != std::string_view::npos)
        reply.status = 304;
    else
        reply.body = file->second.bytes;
    return reply;
}

}  // namespace sg::net
