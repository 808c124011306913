// second-guess-lab: the game's rules and records without a window.
#include <functional>
#include <iostream>

#include "cli/program.hpp"
#include "core/opponents/roster.hpp"
#include "core/vault/law.hpp"
#include "lab/arena/arena_report.hpp"
#include "lab/arguments.hpp"
#include "lab/camera/gesture.hpp"
#include "lab/camera/gesture_survey.hpp"
#include "lab/duel/bot.hpp"
#include "lab/duel/difficulty.hpp"
#include "lab/duel/fit.hpp"
#include "lab/duel/ladder.hpp"
#include "lab/duel/replay.hpp"
#include "lab/duel/rules.hpp"
#include "lab/duel/showdown.hpp"
#include "lab/duel/tells_report.hpp"
#include "lab/gauntlet/command.hpp"
#include "lab/gauntlet/skill.hpp"
#include "lab/profile/export.hpp"
#include "lab/profile/history.hpp"
#include "lab/profile/stats.hpp"
#include "lab/profile/vault_report.hpp"
#include "lab/vault/coach.hpp"
#include "lab/vault/vault.hpp"
#include "store/files/plain_words.hpp"
#include "store/vault/vault_table.hpp"

namespace sg::lab {
namespace {

struct Arguments {
    bool json = false;
    SaveChoice save;
    std::string export_into;
    std::string opponent;
    int last = 10;
    bool vault_history = false;
    int games = 400;
    bool list = false;
    std::string seed = "1";
    EntrantChoice entrants;
    ArenaRules rules;
    std::string rule_set;
    std::string recording;
    std::vector<std::string> recordings;
    FitRequest fit;
    VaultRequest vault;
    CoachRequest coach;
    SkillRequest skill;
    GauntletRequest gauntlet;
    std::vector<std::string> images;
    bool landmarks = false;
    GestureSurveyRequest gesture_survey;
};

// For options that are kept as typed, and checked by their command.
auto option_adder(CLI::App* command) {
    return [command](const char* name, std::string& value, const char* type, const char* help) {
        return command->add_option(name, value, help)->type_name(type)->capture_default_str();
    };
}

void add_save_options(CLI::App* command, SaveChoice& save) {
    command->add_option("--data-dir", save.data_dir, "The folder that holds the save")->type_name("DIR");
    command->add_option("--profile", save.profile, "Whose save; by default, whoever was last chosen")
        ->type_name("NAME");
}

void flush_output() {
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
}

// Names the profile on standard error, since scripts parse the output. The name comes last so that a failure
// is still reported in one line.
void read_save(const SaveChoice& choice, const std::function<void(ChosenSave&)>& command) {
    ChosenSave save(choice);
    command(save);
    flush_output();
    std::cerr << "Profile: " << save.profile_name() << '\n';
}

void add_opponent(CLI::App* command, std::string& id) {
    command->add_option("ID", id, "The opponent: " + listed(opponent_ids()))->required();
}

void add_seed(CLI::App* command, std::string& seed) {
    option_adder(command)("--seed", seed, "N", "The same seed gives the same results");
}

void add_stats(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("stats", "Print the saved records");
    add_save_options(command, given.save);
    command->callback(
        [&] { read_save(given.save, [&](ChosenSave& save) { print_stats(save, given.json, std::cout); }); });
}

void add_export(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("export", "Write the history of all modes as CSV and JSON");
    add_save_options(command, given.save);
    command->add_option("--into", given.export_into, "Where to make its folder; beside the save by default")
        ->type_name("DIR");
    command->callback([&] {
        read_save(given.save,
                  [&](ChosenSave& save) { export_history(save, given.export_into, given.json, std::cout); });
    });
}

void add_rules(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("rules", "Check a rule set, and print who beats whom");
    command->add_option("FILE", given.rule_set, "A file, or a name such as lizard-spock")->required();
    command->add_option("--data-dir", given.save.data_dir, "The folder that holds the rules folder")
        ->type_name("DIR");
    command->callback([&] { print_rules(given.rule_set, given.save.data_dir, given.json, std::cout); });
}

void add_bot(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("bot", "Play as an opponent on standard input and output");
    add_opponent(command, given.opponent);
    command->footer("Lines: 'new SEED'; 'throw', which is answered; 'saw THEIRS [MINE]'.");
    command->callback([&] { serve_bot([&] { return make_opponent(given.opponent); }, std::cin, std::cout); });
}

void add_history(CLI::App& lab, Arguments& given) {
    CLI::App* command =
        lab.add_subcommand("history", "Print saved rounds, with the proof that each was fair");
    add_save_options(command, given.save);
    add_number(*command, "--last", given.last, {1, 1'000'000}, "How many rounds or games");
    command->add_flag("--vault", given.vault_history, "Print finished Vault games instead");
    command->callback([&] {
        read_save(given.save, [&](ChosenSave& save) {
            if (given.vault_history)
                print_vault_history(load_vault_games(*save.db), given.last, given.json, std::cout);
            else
                print_history(save, given.last, given.json, std::cout);
        });
    });
}

void play_arena(Arguments& given) {
    // Not CLI::Range, which lets NaN through.
    const bool timeout_fits = given.rules.timeout_seconds >= 0.01 && given.rules.timeout_seconds <= 3600;
    if (!timeout_fits) throw std::runtime_error("--timeout must be from 0.01 to 3600 seconds");
    given.rules.seed = parse_seed(given.seed);
    if (given.list)
        print_entrants(shipped_entrants(), given.json, std::cout);
    else
        print_standings(run_arena(line_up(given.entrants), given.rules, std::cerr), given.rules, given.json,
                        std::cout);
}

void add_arena(CLI::App& lab, Arguments& given) {
    CLI::App* command =
        lab.add_subcommand("arena", "Rank built-in, sparring and external bots by playing them");
    command
        ->add_option("--bots", given.entrants.bots,
                     "Whom to rank: ids, 'built-in' or 'sparring'; all by default")
        ->type_name("ID")
        ->delimiter(',');
    command->add_option("--against", given.entrants.against, "Whom they play; each other by default")
        ->type_name("ID")
        ->delimiter(',');
    command
        ->add_option("--external", given.entrants.externals,
                     "Also rank a shell command that speaks as 'bot' does; repeatable")
        ->type_name("[NAME=]COMMAND")
        ->allow_extra_args(false);
    add_number(*command, "--rounds", given.rules.rounds, {1, 100'000}, "Rounds in a match");
    add_number(*command, "--matches", given.rules.matches, {1, 10'000}, "Matches of each pairing");
    add_seed(command, given.seed);
    command
        ->add_option("--timeout", given.rules.timeout_seconds,
                     "For each reply of an external bot, 0.01 to 3600")
        ->type_name("SECONDS")
        ->capture_default_str();
    command->add_flag("--list", given.list, "List the bots instead of playing");
    command->footer("Example: second-guess-lab arena --external 'mine=python3 bot.py' --against sparring");
    command->callback([&] { play_arena(given); });
}

void add_replay(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("replay", "Score an opponent against recorded games");
    add_opponent(command, given.opponent);
    command
        ->add_option("CSV", given.recording,
                     "With the columns game,round,player,opponent, or an exported duel_rounds.csv")
        ->required();
    add_seed(command, given.seed);
    command->callback([&] {
        print_replay(given.opponent, given.recording, parse_seed(given.seed), given.json, std::cout);
    });
}

void add_showdown(CLI::App& lab, Arguments& given) {
    CLI::App* command =
        lab.add_subcommand("showdown", "Print how often players win a Showdown against the Oracle");
    command->add_option("CSV", given.recordings, "Recorded games, as for replay");
    add_number(*command, "--series", given.games, {1, 100'000},
               "Series of 8 matches for each simulated player");
    add_seed(command, given.seed);
    command->callback([&] {
        print_showdown(given.recordings, given.games, parse_seed(given.seed), given.json, std::cout);
    });
}

void add_tells(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("tells", "Name the proven habits in recorded games");
    command->add_option("CSV", given.recording, "In the format that replay reads")->required();
    command->callback([&] { print_tells(given.recording, given.json, std::cout); });
}

void add_fit(CLI::App& lab, Arguments& given) {
    CLI::App* command =
        lab.add_subcommand("fit", "Fit the Oracle to recorded games, and print cross-validated scores");
    command
        ->add_option("CSV", given.fit.files,
                     "With the columns game,round,player,opponent, or an exported duel_rounds.csv")
        ->required();
    command->add_option("--out", given.fit.out, "Write people.txt and percentiles.txt there")
        ->type_name("DIR");
    add_number(*command, "--folds", given.fit.folds, {2, 100}, "Groups of games to hold out in turn");
    command->add_option("--credit", given.fit.credit, "Whose games they are; Brockbank and Vul's by default");
    command->callback([&] { run_fit(given.fit, given.json, std::cout); });
}

std::string safe_ids() {
    std::string ids;
    for (const NamedSafe& safe : named_safes) ids.append(ids.empty() ? "" : ", ").append(safe.id);
    return ids;
}

void add_vault(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("vault", "Play many games of Vault with a simulated player");
    const auto add = option_adder(command);
    add("--safe", given.vault.safe, "LAW", safe_ids().c_str());
    add("--range", given.vault.range, "LOW-HIGH", "Within 1-10000");
    add("--attempts", given.vault.attempts, "N", "1 to 10000, in coins for toll; par by default");
    add("--player", given.vault.player, "STYLE", "binary, linear, random or best");
    add("--games", given.vault.games, "N", "1 to 100000000");
    add_seed(command, given.vault.seed);
    command->callback([&] { print_simulation(given.vault, given.json, std::cout); });
}

void add_coach(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("coach", "Read the style of one game of Vault, and grade it");
    const auto add = option_adder(command);
    add("--safe", given.coach.safe, "LAW", safe_ids().c_str());
    add("--range", given.coach.range, "LOW-HIGH", "Within 1-10000");
    add("--lie-on", given.coach.lie_on, "N", "Which guess the liar answers falsely; 0 for none");
    command->add_option("--secret", given.coach.secret, "The number to be found")->type_name("N")->required();
    command->add_option("GUESS", given.coach.guesses, "In the order made")->type_name("N");
    command->footer("Example: second-guess-lab coach --secret 37 50 25 37");
    command->callback([&] { print_coaching(given.coach, given.json, std::cout); });
}

void add_skill(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("skill", "Print Laser's stats each round, as affixes come and go");
    const auto add = option_adder(command);
    add("--rounds", given.skill.rounds, "N", "1 to 100000");
    command->add_option("--add", given.skill.adds, "For so many rounds, or 'permanent'; up to 1000 times")
        ->type_name("ROUND:AFFIX:DURATION");
    add("--seed", given.skill.seed, "N", "Of the four random affixes that are added without --add");
    add("--content", given.skill.content, "DIR", "In place of the game's assets/gauntlet");
    command->footer("Example: second-guess-lab skill --rounds 5 --add 2:damage:2 --add 3:crit:permanent");
    command->callback([&] { print_skill(given.skill, given.json, std::cout); });
}

void add_gauntlet(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("gauntlet", "Play whole runs of Gauntlet with a simulated player");
    GauntletRequest& request = given.gauntlet;
    const auto add = option_adder(command);
    add("--player", request.player, "STYLE", "planner, reader, routine, novice, cycle, rock or random");
    add("--runs", request.runs, "N", "1 to 1000000");
    add_seed(command, request.seed);
    add("--tier", request.tier, "N", "From 0, the base tier");
    add("--glove", request.glove, "ID", "The starting kit; the first, if not given");
    add("--draft", request.draft, "STYLE", "good or random");
    add("--oracle", request.oracle, "STYLE", "How it throws at the Oracle: bait or random");
    add("--slips", request.slips, "PERCENT", "Of rounds in which it throws at random");
    command->add_option("--ban", request.bans, "Never offered on a card; repeatable")->type_name("AFFIX");
    CLI::Option* table = command->add_flag("--ban-table", request.ban_table, "Ban each affix in turn");
    add("--content", request.content, "DIR", "In place of the game's assets/gauntlet");
    CLI::Option* record =
        add("--record", request.record, "FILE", "Write the first run there")->excludes(table);
    CLI::Option* replay =
        add("--replay", request.replay, "FILE", "Replay a recorded run instead, and print its checksum")
            ->excludes(table, record);
    CLI::Option* always = add("--always", request.always, "RELIC", "Taken whenever it is offered");
    CLI::Option* never = add("--never", request.never, "RELIC", "Never taken");
    CLI::Option* relics =
        command->add_flag("--relic-table", request.relic_table, "Compare always and never, for each relic")
            ->excludes(table, record, replay, always, never);
    command->add_flag("--catalogue", request.catalogue, "List the ids of the content instead")
        ->excludes(table, record, replay, relics);
    command->callback([&] { run_gauntlet(request, given.json, std::cout); });
}

void add_ladder(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("ladder", "Print how simulated players fare against each rival");
    add_number(*command, "--games", given.games, {1, 100'000}, "Matches behind each figure");
    add_seed(command, given.seed);
    command->callback([&] { print_ladder(given.games, parse_seed(given.seed), given.json, std::cout); });
}

void add_difficulty(CLI::App& lab, Arguments& given) {
    CLI::App* command =
        lab.add_subcommand("difficulty", "Print how simulated players fare at each difficulty");
    add_number(*command, "--games", given.games, {1, 100'000}, "Games behind each figure");
    add_seed(command, given.seed);
    command->callback([&] { print_difficulty(given.games, parse_seed(given.seed), given.json, std::cout); });
}

void add_gesture(CLI::App& lab, Arguments& given) {
    CLI::App* command = lab.add_subcommand("gesture", "Read rock, paper, scissors or none in photographs");
    command->add_option("IMAGE", given.images, "JPEG, PNG, WebP, BMP, GIF, TIFF, PGM or PPM")->required();
    command->add_flag("--landmarks", given.landmarks, "Print JSON, with the hand's 21 joints");
    command->callback(
        [&] { print_gestures(given.images, given.json || given.landmarks, given.landmarks, std::cout); });
}

void add_gesture_survey(CLI::App& lab, Arguments& given) {
    CLI::App* command =
        lab.add_subcommand("gesture-survey", "Score the hand reader on photographs and harder copies");
    GestureSurveyRequest& request = given.gesture_survey;
    command->add_option("DIR", request.folder, "With folders named rock, paper, scissors or none")
        ->required();
    command
        ->add_option("--copies", request.copies,
                     "plain, mirrored, rotated, darkened, shrunk, cluttered, backlit, combined or no-hand; "
                     "all by default")
        ->type_name("KIND")
        ->delimiter(',')
        ->allow_extra_args(false);
    command
        ->add_option("--backgrounds", request.backgrounds,
                     "Photographs with no hand, in place of generated clutter")
        ->type_name("DIR");
    command->add_flag("--tracked", request.tracked, "Show each to the camera's tracker for ten frames");
    command->add_flag("--by-label", request.by_label, "Also score each of the folders separately");
    command->callback([&] { print_gesture_survey(request, given.json, std::cout); });
}

void run(CommandLine& lab) {
    Arguments given;
    lab.add_flag("--json", given.json, "Print JSON; may also follow the subcommand");
    lab.fallthrough()->require_subcommand(0, 1);
    add_stats(lab, given);
    add_history(lab, given);
    add_export(lab, given);
    add_rules(lab, given);
    add_bot(lab, given);
    add_arena(lab, given);
    add_replay(lab, given);
    add_showdown(lab, given);
    add_tells(lab, given);
    add_fit(lab, given);
    add_vault(lab, given);
    add_coach(lab, given);
    add_skill(lab, given);
    add_gauntlet(lab, given);
    add_difficulty(lab, given);
    add_ladder(lab, given);
    add_gesture(lab, given);
    add_gesture_survey(lab, given);
    lab.read();
    if (lab.get_subcommands().empty()) throw std::runtime_error("name a subcommand; --help lists them");
    flush_output();
}

}  // namespace
}  // namespace sg::lab

int main(int argc, char** argv) {
    return sg::run_program("second-guess-lab", "Second Guess without a window.", argc, argv, sg::lab::run);
}
