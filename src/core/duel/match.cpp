#include "core/duel/match.hpp"

namespace sg {

void Score::add(Outcome outcome, int stake) {
    player += outcome == Outcome::Win ? stake : 0;
    machine += outcome == Outcome::Loss ? stake : 0;
}

void Match::add(Outcome outcome) {
    rounds += 1;
    score.add(outcome, stake);
    right_calls = outcome == Outcome::Loss ? right_calls + 1 : 0;
}

std::optional<Side> Match::winner() const {
    return winner_at(format, score);
}

std::optional<Side> winner_at(Format format, Score score) {
    const std::optional<int> needed = wins_needed(format);
    if (needed && score.player >= *needed) return Side::Player;
    if (needed && score.machine >= *needed) return Side::Machine;
    return std::nullopt;
}

std::string_view id_of(Format format) {
    return std::array<std::string_view, 5>{"bo3", "bo5", "ft10", "endless",
                                           "showdown"}[static_cast<int>(format)];
}

std::optional<Format> parse_format(std::string_view id) {
    for (const Format format : all_formats)
        if (id_of(format) == id) return format;
    return std::nullopt;
}

std::optional<int> wins_needed(Format format) {
    switch (format) {
        case Format::BestOf3: return 2;
        case Format::BestOf5: return 3;
        case Format::FirstTo10:
        case Format::Showdown: return 10;
        case Format::Endless: break;
    }
    return std::nullopt;
}

}  // namespace sg
