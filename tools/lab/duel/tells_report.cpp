#include "lab/duel/tells_report.hpp"

#include <fmt/format.h>

#include <ostream>

#include "core/duel/tells.hpp"
#include "lab/duel/recorded_games.hpp"
#include "lab/excerpt.hpp"
#include "lab/json.hpp"

namespace sg::lab {
namespace {

// Returns an id such as "rock", "repeats_own_last" or "beats_opponents_last".
std::string habit_move_id(const Pattern& pattern) {
    if (pattern.frame == Frame::Throw) return std::string(id_of(throw_at(pattern.move)));
    return fmt::format("{}_{}_last", std::array{"repeats", "beats", "loses_to"}[pattern.move],
                       pattern.frame == Frame::Step ? "own" : "opponents");
}

Json tells_as_json(const std::string& name, const TellFinder& finder) {
    const Tells tells = finder.tells();
    Json habits = Json::array();
    for (const Habit& habit : tells.habits) {
        const std::vector<Outcome>& after = habit.pattern.cue.outcomes;
        habits.push_back({{"after", after.empty() ? Json() : Json(id_of(after[0]))},
                          {"move", habit_move_id(habit.pattern)},
                          {"times", habit.pattern.times},
                          {"out_of", habit.pattern.out_of}});
    }
    return {{"game", name},
            {"rounds", tells.rounds},
            {"first_named_round", or_null(finder.first_named_round())},
            {"habits", habits}};
}

void print_game_tells(const std::string& name, const TellFinder& finder, std::ostream& out) {
    const std::optional<int> first = finder.first_named_round();
    out << fmt::format(
        "Game {}: {}\n", excerpt_of(name, 40),
        first ? fmt::format("a habit was first named at round {}", *first) : "no habit was named");
    const Tells tells = finder.tells();
    for (const Habit& habit : tells.habits) {
        const std::vector<Outcome>& after = habit.pattern.cue.outcomes;
        out << fmt::format("  {}{}: {} of {}\n", habit_move_id(habit.pattern),
                           after.empty() ? "" : fmt::format(" after a {}", id_of(after[0])),
                           habit.pattern.times, habit.pattern.out_of);
    }
}

}  // namespace

void print_tells(const std::filesystem::path& csv, bool json, std::ostream& out) {
    const Recording recording = read_recording(csv);
    Json games = Json::array();
    for (std::size_t at = 0; at < recording.games.size(); ++at) {
        TellFinder finder;
        // A game has one opening, which can prove nothing.
        for (const Exchange throws : recording.games[at]) finder.add(throws, false);
        if (json)
            games.push_back(tells_as_json(recording.names[at], finder));
        else
            print_game_tells(recording.names[at], finder, out);
    }
    if (json) print_json(games, out);
}

}  // namespace sg::lab
