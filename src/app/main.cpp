// second-guess: reads the command line and runs the game.
#include <csignal>
#include <map>

#include "app/game.hpp"
#include "cli/program.hpp"
#include "net/endpoint.hpp"
#include "session/entropy.hpp"
#include "store/gauntlet/content.hpp"

namespace sg {
namespace {

std::uint64_t parse_seed(std::string_view text) {
    if (const std::optional<std::uint64_t> seed = parse_whole<std::uint64_t>(text)) return *seed;
    throw std::runtime_error("--seed: '" + std::string(text) + "' is not a whole number from 0 to 2^64 - 1");
}

int parse_difficulty(std::string_view text) {
    const std::optional<int> percent =
        parse_whole<int>(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0)));
    if (percent && Range{0, full_difficulty}.contains(*percent)) return *percent;
    throw std::runtime_error("--difficulty: '" + std::string(text) + "' is not a whole number from 0 to 100");
}

OnlineSetup parse_host_at(const std::string& text) {
    const std::optional<net::Address> address = net::parse_address(text);
    if (!address || !net::parse_ip(address->host))
        throw std::runtime_error("--host-at: '" + text + "' is not an IPv4 address, with or without a port");
    return {address->host, address->port};
}

CLI::Validator one_of(const std::vector<std::string>& choices) {
    return CLI::IsMember(choices, CLI::ignore_case);
}

void run(CommandLine& app) {
    const std::map<std::string, Route> modes{{"duel", route::Duel{}},
                                             {"vault", route::Vault{}},
                                             {"gauntlet", route::GauntletLobby{}},
                                             {"versus", route::Join{}},
                                             {"tournament", route::Tournament{}},
                                             {"records", route::Records{}},
                                             {"online", route::Online{}},
                                             {"profiles", route::Profiles{}},
                                             {"history", route::History{}}};
    Launch launch;
    std::string mode;
    std::string format = "bo3";
    std::string seed;
    std::string difficulty;
    std::string data_dir;
    std::string host_at;
    std::string profile;

    app.add_option("--mode", mode, "Go straight to this mode")
        ->transform(one_of({"duel", "vault", "gauntlet", "versus", "tournament", "records", "online",
                            "profiles", "history"}));
    app.add_option("--opponent", launch.session.opponent, "Whom to duel")->transform(one_of(opponent_ids()));
    app.add_option("--format", format, "How long a match is")
        ->transform(one_of({"bo3", "bo5", "ft10", "endless"}));
    app.add_option("--difficulty", difficulty, "The Duel's difficulty, from 0 to 100")->type_name("N");
    app.add_option("--rules", launch.session.rules, "A rule set: classic, lizard-spock, seven, or a file")
        ->type_name("NAME|FILE");
    app.add_option("--seed", seed, "Makes the machine's choices repeatable")->type_name("N");
    app.add_flag_callback(
           "--windowed", [&] { launch.fullscreen = false; }, "Play in a window")
        ->excludes(
            app.add_flag_callback("--fullscreen", [&] { launch.fullscreen = true; }, "Fill the screen"));
    app.add_option("--lang", launch.language, "The language")
        ->transform(one_of({language_choices.begin() + 1, language_choices.end()}));
    app.add_option("--data-dir", data_dir, "Keep saves and settings in this folder")->type_name("DIR");
    app.add_option("--profile", profile, "Who is playing; by default, whoever was last chosen")
        ->type_name("NAME");
    app.add_option("--camera", launch.camera, "Throw with a hand, seen by this camera or in this video")
        ->type_name("DEVICE|VIDEO-FILE");
    app.add_option("--host-at", host_at, "Where Host listens; by default, every interface")
        ->type_name("IP[:PORT]");
    app.add_flag("--trace", launch.trace, "Print a line each time the game's state changes");
    app.read();

    if (!mode.empty()) launch.place = modes.at(mode);
    if (app.count("--opponent") == 0 && mode != "duel") launch.session.opponent.clear();
    launch.session.format = parse_format(format).value();
    launch.session.seed = seed.empty() ? fresh_seed() : parse_seed(seed);
    if (app.count("--difficulty") > 0) launch.session.difficulty = parse_difficulty(difficulty);
    if (!host_at.empty()) launch.session.online = parse_host_at(host_at);
    const Folders& folders = launch.session.folders = player_folders(data_dir);
    launch.session.profile = profile.empty() ? last_profile(folders) : profile_named(folders, profile);
    // With --mode gauntlet, faulty content files are an error. Otherwise the lobby shows the reason.
    if (mode == "gauntlet") gauntlet::parse_content(gauntlet::read_content(launch.session.gauntlet_folder));
    Game(launch).run();
}

}  // namespace
}  // namespace sg

int main(int argc, char** argv) {
    // A write to a closed pipe, or past a file-size limit, must fail and not end the game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return sg::run_program("second-guess",
                           "An arcade game about out-thinking a machine that reads your habits.", argc, argv,
                           sg::run);
}
