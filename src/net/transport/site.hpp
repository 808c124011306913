// The static files that a server offers on its port, such as the game's web page.
//
// They are read once, at the start. A request only picks from that table, so it can never name another file,
// and no match waits for the disk.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace sg::net {

struct SiteRequest {
    std::string_view method;
    std::string_view target;
    std::string_view accept_encoding;
    std::string_view if_none_match;
};

struct SiteReply {
    unsigned status = 200;
    std::map<std::string, std::string> headers;
    std::string_view body;  // valid for as long as the Site
};

class Site {
public:
    // Leaves out links, and names that start with a dot. Throws std::runtime_error if the folder cannot be
    // read, has no index.html, or is over the limits.
    explicit Site(const std::filesystem::path& folder);

    SiteReply answer(const SiteRequest& request) const;

private:
    struct File {
        std::string bytes;
        std::string etag;
    };

    std::map<std::string, File> files_;  // by path, such as /art/rock.svg
};

}  // namespace sg::net
