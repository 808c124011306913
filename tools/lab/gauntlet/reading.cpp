#include "lab/gauntlet/reading.hpp"

namespace sg::lab {
namespace {

constexpr int repeats_to_notice = 3;

// True if the habit, which may depend on a prophecy that is not shown, could make this throw now.
bool could_throw(const gauntlet::Fight& fight, std::optional<Throw> habitual, Throw thrown) {
    return thrown != fight.ruled_out && (!habitual || thrown_at(fight.stake(), *habitual) == thrown);
}

}  // namespace

Cards possible_cards(const gauntlet::Content& content, const gauntlet::Fight& fight) {
    if (fight.exposed) return Cards().set(*fight.exposed);
    Cards cards;
    for (std::size_t card = 0; card < fight.suspects.size(); ++card) {
        const auto [habit, struck] = fight.suspects[card];
        const std::optional<Throw> says = habit_says(content, fight, habit);
        cards[card] = !struck && fits_history(content, fight, habit) &&
                      (!says || thrown_at(fight.stake(), *says) != fight.ruled_out);
    }
    return cards;
}

int first_card(Cards cards) {
    int card = 0;
    while (!cards.test(card)) card += 1;
    return card;
}

std::array<Prospect, 3> prospects(const gauntlet::Content& content, const gauntlet::Fight& fight,
                                  Cards cards) {
    std::array<Prospect, 3> found;
    double total = 0;
    for (std::size_t card = 0; card < fight.suspects.size(); ++card) {
        if (!cards[card]) continue;
        const std::optional<Throw> says = habit_says(content, fight, fight.suspects[card].habit);
        const double weight = says ? 3 : 1;
        for (const Throw thrown : all_throws) {
            if (!could_throw(fight, says, thrown)) continue;
            found[index_of(thrown)].chance += weight;
            found[index_of(thrown)].cards.set(card);
            total += weight;
        }
    }
    for (Prospect& prospect : found) prospect.chance /= std::max(1.0, total);
    return found;
}

std::optional<int> noticed_habit(const gauntlet::Content& content, const gauntlet::Fight& fight) {
    if (fight.evidence() < repeats_to_notice) return std::nullopt;
    for (int habit = 0; habit < std::ssize(content.habits); ++habit) {
        const gauntlet::Habit& rule = content.habits[habit];
        if ((rule.uses(gauntlet::Source::Sign) && !fight.sign) || !habit_says(content, fight, habit))
            continue;
        if (fits_history(content, fight, habit)) return habit;
    }
    return std::nullopt;
}

}  // namespace sg::lab
