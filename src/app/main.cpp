// second-guess: reads the command line and runs the game.
#include <map>

#include "app/play.hpp"
#include "cli/program.hpp"
#include "net/transport/ip.hpp"
#include "net/transport/listing.hpp"
#include "platform/local_addresses.hpp"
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

net::Address parse_ip_option(const std::string& option, const std::string& text) {
    const std::optional<net::Address> address = net::parse_address(text);
    if (!address || !net::parse_ip(address->host))
        throw std::runtime_error(option + ": '" + text + "' is not an IP address, with or without a port");
    return *address;
}

OnlineSetup online_setup(const std::string& host_at, const std::string& list_at) {
    OnlineSetup setup{.local_addresses = local_addresses};
    if (!host_at.empty()) {
        const net::Address address = parse_ip_option("--host-at", host_at);
        setup.host_ip = address.host;
        setup.host_port = address.port;
    }
    if (list_at != "off") setup.listing = parse_ip_option("--list-at", list_at);
    return setup;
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
    std::string list_at = net::address_text(net::local_broadcast);
    std::string invitation;
    std::string profile;
    std::string daily;
    int run_seed = 0;
    int tier = 1;
    std::string glove;

    app.add_option("--mode", mode, "Go straight to this mode")
        ->transform(one_of({"duel", "vault", "gauntlet", "versus", "tournament", "records", "online",
                            "profiles", "history"}));
    app.add_option("--opponent", launch.session.opponent, "Whom to duel")->transform(one_of(opponent_ids()));
    app.add_option("--format", format, "How long a match is")
        ->transform(one_of({"bo3", "bo5", "ft10", "endless", "showdown"}));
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
    app.add_option("--list-at", list_at, "Where games on the local network announce themselves")
        ->type_name("IP[:PORT]|off")
        ->capture_default_str();
    app.add_option("--join", invitation, "Join the room of this invitation")
        ->type_name("INVITATION")
        ->excludes("--mode");
    app.add_option("--daily", daily, "Offer today's Daily")
        ->transform(one_of({"vault", "gauntlet"}))
        ->excludes("--mode", "--join");
    add_number(app, "--run", run_seed, {0, gauntlet::RunSetup::seeds - 1},
               "Offer the Gauntlet run of this seed");
    app.get_option("--run")->default_str("")->excludes("--mode", "--join", "--daily");
    add_number(app, "--tier", tier, {1, 99}, "That run's tier");
    app.get_option("--tier")->needs("--run");
    app.add_option("--glove", glove, "That run's glove")->type_name("ID")->needs("--run");
    app.add_flag("--touch", launch.touch, "Start laid out for a touch screen");
    app.add_flag("--trace", launch.trace, "Print a line each time the game's state changes");
    app.read();

    if (!mode.empty()) launch.place = modes.at(mode);
    if (!daily.empty()) launch.question = route::LinkedDaily{daily == "vault" ? Mode::Vault : Mode::Gauntlet};
    if (app.count("--run") > 0)
        launch.question = route::LinkedRun{static_cast<std::uint64_t>(run_seed), tier - 1, glove};
    if (app.count("--opponent") == 0 && mode != "duel") launch.session.opponent.clear();
    launch.session.format = parse_format(format).value();
    launch.session.seed = seed.empty() ? fresh_seed() : parse_seed(seed);
    if (app.count("--difficulty") > 0) launch.session.difficulty = parse_difficulty(difficulty);
    launch.session.online = online_setup(host_at, list_at);
    if (app.count("--join") > 0) {
        if (!net::parse_invitation(invitation))
            throw std::runtime_error("--join: '" + invitation +
                                     "' is not a whole invitation, which starts with second-guess://");
        launch.place = route::OnlineRoom{invitation};
    }
    const Folders& folders = launch.session.folders = player_folders(data_dir);
    launch.session.profile = profile.empty() ? last_profile(folders) : profile_named(folders, profile);
    // With --mode gauntlet, faulty content files are an error. Otherwise the lobby shows the reason.
    if (mode == "gauntlet") gauntlet::load_content(launch.session.gauntlet_folder);
    play(launch);
}

}  // namespace
}  // namespace sg

int main(int argc, char** argv) {
    sg::survive_closed_output();
    return sg::run_program("second-guess",
                           "An arcade game about out-thinking a machine that reads your habits.", argc, argv,
                           sg::run);
}
