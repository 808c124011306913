// Which file of a site a request gets. transport_test.cpp sends such requests over a socket.
#include "net/transport/site.hpp"

#include <gmock/gmock.h>

#include "net/limits.hpp"
#include "support/scratch_folder.hpp"

namespace sg::net {
namespace {

namespace fs = std::filesystem;

struct SiteFiles : testing::Test {
    SiteFiles() {
        fs::create_directories(outer / "web/art");
        outer.write("web/index.html", "page");
        outer.write("web/game.wasm", "code");
    }

    SiteReply get(std::string_view target, std::string_view encodings = "", std::string_view etag = "") {
        return site.emplace(outer / "web").answer({"GET", target, encodings, etag});
    }
    void expect_refused(const std::string& folder, const std::string& cause) const {
        EXPECT_THAT([&] { Site(outer / folder); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause)));
    }

    ScratchFolder outer;
    std::optional<Site> site;
};

TEST_F(SiteFiles, EachFileHasItsTypeAndAQueryIsIgnored) {
    outer.write("web/art/石 1.svg", "art");
    outer.write("web/game.data", "");
    const std::vector<std::array<std::string, 3>> cases{
        {"/?mode=duel&seed=1", "text/html; charset=utf-8", "page"},
        {"/game.wasm", "application/wasm", "code"},
        {"/art/%E7%9f%B3%201.svg", "image/svg+xml", "art"},
        {"/game.data", "application/octet-stream", ""}};
    for (const auto& [target, type, body] : cases) {
        const SiteReply reply = get(target);
        EXPECT_EQ(reply.status, 200U) << target;
        EXPECT_EQ(reply.headers.at("Content-Type"), type);
        EXPECT_EQ(reply.body, body);
    }
    EXPECT_EQ(site->answer({"PUT", "/"}).status, 405U);
    EXPECT_EQ(Site(outer / "web/").answer({"GET", "/"}).status, 200U);
}

TEST_F(SiteFiles, ACompressedTwinGoesOnlyToThoseWhoAcceptIt) {
    outer.write("web/game.wasm.br", "br");
    outer.write("web/game.wasm.gz", "gzip");
    const std::vector<std::pair<std::string, std::string>> cases{{"gzip, deflate, br, zstd", "br"},
                                                                 {"GZIP", "gzip"},
                                                                 {"br;q=0.0, gzip;q=0.5", "gzip"},
                                                                 {"brotli", ""},
                                                                 {";;,=", ""}};
    for (const auto& [accepted, encoding] : cases) {
        SiteReply reply = get("/game.wasm", accepted);
        EXPECT_EQ(reply.headers["Content-Encoding"], encoding) << accepted;
        EXPECT_EQ(reply.body, encoding.empty() ? "code" : encoding);
        EXPECT_EQ(reply.headers.at("Content-Type"), "application/wasm");
    }
    EXPECT_FALSE(get("/", "br").headers.contains("Content-Encoding"));
}

TEST_F(SiteFiles, AFileIsSentAgainOnlyOnceItHasChanged) {
    const std::string etag = get("/").headers.at("ETag");
    EXPECT_EQ(get("/", "", etag).status, 304U);
    EXPECT_EQ(get("/", "", etag).body, "");
    outer.write("web/index.html", "PAGE");
    EXPECT_EQ(get("/", "", etag).body, "PAGE");
}

TEST_F(SiteFiles, NothingOutsideTheFolderOrHiddenInItIsServed) {
    fs::create_directory(outer / "web/.git");
    for (const char* name : {"secret", "web/.env", "web/.git/config"}) outer.write(name, "secret");
    fs::create_symlink(outer / "secret", outer / "web/link");
    fs::create_symlink(outer / "secret", outer / "web/index.html.gz");
    fs::create_directory_symlink(outer.path(), outer / "web/up");
    for (const char* target :
         {"/../secret", "/%2e%2e/secret", "/art/..%2f..%2fsecret", "/..\\secret", "../secret", "/link",
          "/up/secret", "/.env", "/.git/config", "/art", "/art/", "/game.wasm%00", "/%", "/%4", ""})
        EXPECT_EQ(get(target).status, 404U) << target;
    EXPECT_EQ(get('/' + (outer / "secret").string()).status, 404U);
    EXPECT_EQ(get("/", "gzip").body, "page");
}

TEST_F(SiteFiles, AFolderThatIsMissingHasNoPageOrIsTooLargeIsRefused) {
    expect_refused("none", "is not a folder");
    expect_refused("web/art", "has no index.html");
    fs::resize_file(outer / "web/game.wasm", most_site_bytes + 1);
    expect_refused("web", "more than 128 MB");
    for (std::size_t count = 0; count <= most_site_files; ++count)
        outer.write("web/art/" + std::to_string(count), "");
    expect_refused("web/art", "4096 files");
}

}  // namespace
}  // namespace sg::net
