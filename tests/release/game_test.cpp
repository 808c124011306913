// What release 0.1.0 promised of the game and the server: flags, --trace keys and settings.
#include <gmock/gmock.h>

#include <csignal>

#include "e2e/visit.hpp"

namespace sg {
namespace {

TEST(ReleasedGame, EachModeOpensItsScene) {
    const ScratchFolder data;
    for (const auto& [mode, scene] : std::map<std::string, std::string>{{"duel", "duel"},
                                                                        {"vault", "vault"},
                                                                        {"gauntlet", "gauntlet_lobby"},
                                                                        {"versus", "join"},
                                                                        {"tournament", "entrants"},
                                                                        {"records", "records"},
                                                                        {"online", "online"},
                                                                        {"profiles", "profiles"},
                                                                        {"history", "history"}})
        EXPECT_EQ(Visit(data, {"--mode", mode}).field("scene"), scene);
}

TEST(ReleasedGame, FlagsChooseTheDuelAndLeaveTheSettingsAlone) {
    const ScratchFolder data;
    const std::vector<std::array<std::string, 4>> choices{{"cycle", "bo3", "classic", "en"},
                                                          {"random", "bo5", "lizard-spock", "zh-Hans"},
                                                          {"frequency", "ft10", "seven", "zh-Hant"},
                                                          {"oracle", "endless", "classic", "en"}};
    data.write("settings.toml", "fullscreen = true\n");
    for (const auto& [opponent, format, rules, language] : choices) {
        Visit game(data, {"--mode", "duel", "--opponent", opponent, "--format", format, "--rules", rules,
                          "--lang", language, "--seed", "18446744073709551615", "--profile", "default"});
        game.press({control::rock});
        game.await("saved=1");
        EXPECT_EQ(game.field("opponent"), opponent);
        EXPECT_EQ(game.close_window().status, 0);
        EXPECT_THAT(Child("second-guess-lab", {"history", "--last", "1", "--json", "--data-dir", data.path()})
                        .finish()
                        .out,
                    testing::HasSubstr('"' + rules + '"'));
    }
    EXPECT_EQ(data.read("settings.toml"), "fullscreen = true\n");
}

TEST(ReleasedGame, StartsFullscreenWithACameraSource) {
    Child game("second-guess", {"--fullscreen", "--camera", "room.y4m", "--trace"},
               {{"LD_PRELOAD", "./input_feeder.so"}});
    EXPECT_THAT(game.read_line().value(), testing::StartsWith("scene="));
    game.write_line("close");
    EXPECT_EQ(game.finish().status, 0);
}

TEST(ReleasedGame, TraceKeepsItsKeys) {
    const ScratchFolder data;
    std::filesystem::create_directories(data / "profiles/1");
    data.write("profiles/1/name", "ANN\n");
    data.write("profiles/last", "1\n");
    std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.1.0.db", data / "profiles/1/save.db");
    Visit game(data, {"--mode", "vault", "--opponent", "learning"});
    game.await("attempts=1");
    for (const std::string field : {"scene=vault", "overlay=closed", "pads=0", "opponent=learning",
                                    "difficulty=100", "saved=0", "open=51-100", "vault=playing", "run=fight",
                                    "checksum=", "tournament=1", "profile=1", "camera=closed"})
        EXPECT_THAT(game.state(), testing::HasSubstr(' ' + field));
    game.press({control::overlay});
    game.await("overlay=open");
}

TEST(ReleasedGame, HostListensWhereToldAndTraceFollowsTheMatch) {
    // The port that a server has just given up is free.
    const std::string address =
        Child("second-guess-server", {"--bind", "127.0.0.1", "--port", "0"}).read_line().value().substr(13);
    const ScratchFolder hosts_data;
    Visit host(hosts_data, {"--mode", "online", "--host-at", address});
    host.press({control::down, control::down, control::confirm});
    host.await("online=waiting");
    EXPECT_EQ(host.field("hosting"), address);

    const ScratchFolder guests_data;
    Visit guest(guests_data, {"--mode", "online"});
    guest.press({control::confirm});
    guest.await("scene=address");
    guest.type(address);
    guest.press({control::confirm});
    guest.await("scene=entry");
    guest.type(host.field("code"));
    guest.press({control::confirm});
    guest.await("scene=key_check");
    guest.press({control::down, control::up, control::confirm});
    for (Visit* game : {&host, &guest}) game->await("wait=my_throw");
    host.press({control::paper});
    guest.press({control::rock});
    host.await("rounds=1");
    EXPECT_EQ(host.field("score"), "1-0");
    host.close_window();
    guest.await("reason=online.reason.rival_left");
}

TEST(ReleasedServer, TakesItsFlagsAndStopsOnASignal) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Child server("second-guess-server", {"--bind", "127.0.0.1", "--port", "0", "--max-rooms", "1900",
                                             "--max-per-address", "4000", "--max-rules-mb", "128"});
        EXPECT_THAT(server.read_line().value(), testing::MatchesRegex(R"(listening on 127\.0\.0\.1:[0-9]+)"));
        kill(server.pid(), signal);
        EXPECT_EQ(server.finish().status, 0);
    }
}

// Runs the game with this settings file, which must bind rock to F. Returns what the game complained of.
std::string complaints_about(const std::string& settings) {
    const ScratchFolder data;
    data.write("settings.toml", settings);
    Visit game(data, {"--mode", "duel"});
    EXPECT_EQ(game.field("opponent"), "learning");
    game.press({{"F", ""}});
    const Ending ending = game.close_window();
    EXPECT_THAT(Child("second-guess-lab", {"history", "--json", "--data-dir", data.path()}).finish().out,
                testing::ContainsRegex(R"("player": *"rock")"));
    EXPECT_EQ(data.read("settings.toml"), settings);
    return ending.err;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const bool high : {big_endian, !big_endian})
            bytes += static_cast<char>(high ? unit >> 8U : unit);
    return bytes;
}

TEST(ReleasedSettings, EveryKeyAndValueIsTaken) {
    const std::string bindings = R"(
key_rock = "f"
key_paper = "num2"
key_scissors = "quote"
key_pause = "f12"
key_confirm = "numenter"
key_back = "delete"
key_up = "home"
key_down = "end"
key_left = "lshift"
key_right = "rctrl"
key_previous_tab = "grave"
key_next_tab = "backslash"
key_overlay = "insert"
pad_rock = "y"
pad_paper = "x"
pad_scissors = "rt"
pad_pause = "start"
pad_confirm = "a"
pad_back = "b"
pad_up = "up"
pad_down = "down"
pad_left = "left"
pad_right = "right"
pad_previous_tab = "lb"
pad_next_tab = "rb"
pad_overlay = "back"
)";
    for (const std::string values :
         {R"(music_volume = 0
effects_volume = 100
fullscreen = false
language = "zh-Hans"
large_text = true
high_contrast = true
reduced_motion = true
animation_speed = 200
shake_and_flash = false
rumble = false
prompts = "xbox"
dead_zone = 70
swap_confirm = true
camera = false)",
          "language = \"zh-Hant\"\nprompts = \"playstation\"\nanimation_speed = 50",
          "language = \"en\"\nprompts = \"nintendo\"\ndead_zone = 10",
          "language = \"system\"\nprompts = \"auto\"\nmusic_volume = 100"})
        EXPECT_EQ(complaints_about(values + bindings), "") << values;
}

TEST(ReleasedSettings, SpellingMakesNoDifference) {
    for (const auto& [spelling, settings] : std::map<std::string, std::string>{
             {"letter case",
              "KEY_Rock = \"F\"\nRumble = FALSE\nLanguage = \"ZH-HANS\"\nprompts = \"Xbox\"\n"},
             {"stray spaces", " \tkey_rock\t=  \" f \"  \n\n  prompts=\" xbox \"\n\u3000rumble\u00A0= false"},
             {"byte-order mark and CRLF", "\uFEFFkey_rock = \"f\"\r\nrumble = false\r\n"},
             {"UTF-16LE", utf16(u"\uFEFFkey_rock = \"f\"\r\n", false)},
             {"UTF-16BE", utf16(u"\uFEFFkey_rock = \"f\"\n", true)}}) {
        SCOPED_TRACE(spelling);
        EXPECT_EQ(complaints_about(settings), "");
    }
}

TEST(ReleasedSettings, ABadLineIsReportedByNumberAndTheOthersStillCount) {
    EXPECT_THAT(complaints_about("rumble = true\nmusic_volume = 101\nthis is not [toml\nkey_rock = \"f\"\n"),
                testing::MatchesRegex("[^\n]*[Ll]ine 2[^\n]*\n[^\n]*[Ll]ine 3[^\n]*\n"));
}

}  // namespace
}  // namespace sg
