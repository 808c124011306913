// second-guess-lab: the game's rules and records without a window.
#include <CLI/CLI.hpp>
#include <iostream>

#include "core/opponents/roster.hpp"
#include "lab/bot.hpp"
#include "lab/stats.hpp"

namespace sg::lab {
namespace {

struct Arguments {
    bool json = false;
    std::string data_dir;
    std::string opponent;
};

void add_stats(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("stats", "Print the saved records");
    command->add_option("--data-dir", given.data_dir, "The folder that holds the save")->type_name("DIR");
    command->callback([&] { print_stats(given.data_dir, given.json, std::cout); });
}

void add_bot(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("bot", "Play as an opponent on standard input and output");
    command->add_option("ID", given.opponent, "The opponent: " + CLI::detail::join(opponent_ids(), ", "))
        ->required();
    command->footer("Lines: 'new SEED'; 'throw', which is answered; 'saw THEIRS [MINE]'.");
    command->callback([&] { serve_bot([&] { return make_opponent(given.opponent); }, std::cin, std::cout); });
}

int run(int argc, char** argv) {
    Arguments given;
    CLI::App lab("Second Guess without a window.", "second-guess-lab");
    lab.set_version_flag("--version", "second-guess-lab " SG_VERSION);
    lab.add_flag("--json", given.json, "Print JSON; may also follow the subcommand");
    lab.fallthrough()->require_subcommand(0, 1);
    add_stats(lab, given);
    add_bot(lab, given);
    try {
        lab.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return lab.exit(help);
    }
    if (lab.get_subcommands().empty()) throw std::runtime_error("name a subcommand; --help lists them");
    return 0;
}

}  // namespace
}  // namespace sg::lab

int main(int argc, char** argv) {
    try {
        return sg::lab::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "second-guess-lab: " << error.what() << '\n';
        return 2;
    }
}
