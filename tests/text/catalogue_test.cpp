// Looking up and filling in entries, and the shipped catalogues' agreement.
#include <gtest/gtest.h>
#include <set>

#include "core/settings.hpp"
#include "store/files/catalogue_file.hpp"
#include "support/scratch_folder.hpp"
#include "text/catalogue.hpp"

namespace sg {
namespace {

// Each id with its placeholders, leaving out singular forms.
std::set<std::string> outline_of(const std::string& language) {
    std::set<std::string> outline;
    for (const auto& [id, words] : load_catalogue(SG_SOURCE_DIR "/assets/text", language)) {
        if (id.ends_with("_one")) continue;
        outline.insert(id);
        for (auto open = words.find('{'); open != std::string::npos; open = words.find('{', open + 1))
            if (words.compare(open, 8, "{detail}") != 0)  // a library's own message, which is only in English
                outline.insert(id + words.substr(open, words.find('}', open) - open + 1));
    }
    return outline;
}

TEST(Catalogue, EveryLanguageHasTheSameIdsAndPlaceholders) {
    EXPECT_TRUE(outline_of("en").contains("notice.save_failed{cause}"));
    for (const std::string_view language : std::span(language_choices).subspan(1))
        EXPECT_EQ(outline_of(std::string(language)), outline_of("en")) << language;
}

TEST(Catalogue, APlayersTextStaysText) {
    const Catalogue text(Catalogue::Entries{{"won", "{name} won {count}"}});
    EXPECT_EQ(text("won", {{"name", "{count} %s {"}, {"count", 3}}), "{count} %s { won 3");
}

TEST(Catalogue, ACountOfOneTakesTheSingularIfThereIsOne) {
    const Catalogue text({{"n.win", "{count} wins"}, {"n.win_one", "a win"}, {"n.loss", "{count} 负"}});
    EXPECT_EQ(text.in("n", "win", {{"count", 1}}), "a win");
    EXPECT_EQ(text.in("n", "win", {{"count", 0}}), "0 wins");
    EXPECT_EQ(text.in("n", "loss", {{"count", 1}}), "1 负");
}

TEST(Catalogue, AMissingEntryOrValueShowsItsName) {
    const Catalogue text(Catalogue::Entries{{"hello", "Hi {name} {"}});
    EXPECT_EQ(text("gone"), "[gone]");
    EXPECT_EQ(text("hello"), "Hi {name} {");
}

TEST(Catalogue, FindTellsAMissingEntryFromOneInBrackets) {
    const Catalogue text(Catalogue::Entries{{"boss", "[Elite] Imp"}});
    EXPECT_EQ(text.find("boss"), "[Elite] Imp");
    EXPECT_EQ(text.find("gone"), std::nullopt);
}

TEST(Catalogue, ABadFileIsRefusedWithItsLine) {
    const ScratchFolder folder;
    folder.write("xx.toml", "[menu]\nplay.en = 3\n");
    try {
        load_catalogue(folder.path(), "en");
        FAIL();
    } catch (const std::runtime_error& error) {
        EXPECT_EQ(error.what(), (folder / "xx.toml").string() + ":2: menu.play.en must be text in quotes");
    }
}

}  // namespace
}  // namespace sg
