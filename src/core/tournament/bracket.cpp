#include "core/tournament/bracket.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>

#include "core/opponents/roster.hpp"

namespace sg {
namespace {

void send_through(Bracket& bracket, int pairing, int entrant) {
    bracket.pairings[pairing].winner = entrant;
    if (pairing > 1) bracket.pairings[pairing / 2].entrants[pairing % 2] = entrant;
}

// Reverses the bits of `index`, so that consecutive indices land far apart in the bracket.
int spread(int index, int bits) {
    int place = 0;
    for (int bit = 0; bit < bits; ++bit, index /= 2) place = 2 * place + index % 2;
    return place;
}

}  // namespace

int TournamentSetup::stages() const {
    return static_cast<int>(std::bit_width(std::max<std::size_t>(entrants.size(), fewest_entrants) - 1));
}

void TournamentSetup::add_computer(const std::string& opponent) {
    const auto copies = std::ranges::count(entrants, opponent, &Entrant::opponent);
    entrants.push_back({copies == 0 ? "" : std::to_string(copies + 1), opponent});
}

bool TournamentSetup::playable() const {
    const auto known = [](const Entrant& entrant) {
        return entrant.is_person() || std::ranges::count(opponent_ids(), entrant.opponent) > 0;
    };
    return rules && entrants.size() >= fewest_entrants && entrants.size() <= most_entrants &&
           std::ranges::all_of(entrants, known) && std::ranges::count(formats, Format::Endless) == 0;
}

int Bracket::stage_of(int pairing) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(pairing))) - 1;
}

std::optional<int> Bracket::next() const {
    for (int first = static_cast<int>(pairings.size()) / 2; first > 0; first /= 2)
        for (int pairing = first; pairing < 2 * first; ++pairing)
            if (!pairings[pairing].winner) return pairing;
    return std::nullopt;
}

std::vector<int> Bracket::podium() const {
    if (next()) return {};
    std::vector<int> places{*pairings[1].winner};
    for (const Pairing& pairing : std::span(pairings).subspan(1, 3))
        if (!pairing.bye) places.push_back(*pairing.entrants[pairing.entrants[0] == pairing.winner ? 1 : 0]);
    return places;
}

bool Bracket::seats_swapped(int pairing) const {
    const auto is_person = [&](int half) {
        return setup.entrants[*pairings[pairing].entrants[half]].is_person();
    };
    return !is_person(0) && is_person(1);
}

Bout Bracket::bout_of(int pairing) const {
    const int left = seats_swapped(pairing) ? 1 : 0;
    const Pairing& played = pairings[pairing];
    Bout bout{setup.rules,
              setup.formats[stage_of(pairing)],
              {setup.entrants[*played.entrants[left]], setup.entrants[*played.entrants[1 - left]]},
              played.rounds};
    for (Exchange& throws : bout.rounds) throws = seen_from(left, throws);
    return bout;
}

Bracket draw_bracket(const TournamentSetup& setup) {
    if (!setup.playable())
        throw std::invalid_argument("its entrants or formats are not those of a tournament");
    std::vector<int> hat(setup.entrants.size());
    std::iota(hat.begin(), hat.end(), 0);
    Rng rng(setup.seed, Stream::Map);
    const auto draw = [&] {
        std::swap(hat[rng.below(static_cast<int>(hat.size()))], hat.back());
        const int drawn = hat.back();
        hat.pop_back();
        return drawn;
    };

    const int openers = 1 << (setup.stages() - 1);
    const int byes = 2 * openers - static_cast<int>(setup.entrants.size());
    Bracket bracket{setup, std::vector<Pairing>(2 * static_cast<std::size_t>(openers))};
    for (int index = 0; index < openers; ++index) {
        const int place = openers + spread(index, setup.stages() - 1);
        Pairing& pairing = bracket.pairings[place];
        pairing.bye = index < byes;
        pairing.entrants[0] = draw();
        if (pairing.bye)
            send_through(bracket, place, *pairing.entrants[0]);
        else
            pairing.entrants[1] = draw();
    }
    return bracket;
}

bool add_round(Bracket& bracket, Throw left, Throw right) {
    const RuleSet& rules = *bracket.setup.rules;
    const std::optional<int> place = bracket.next();
    if (!place || !rules.has(left) || !rules.has(right)) return false;
    Pairing& pairing = bracket.pairings[*place];
    pairing.rounds.push_back(seen_from(bracket.seats_swapped(*place) ? 1 : 0, rules.exchange(left, right)));
    const Format format = bracket.setup.formats[Bracket::stage_of(*place)];
    if (const std::optional<Side> side = winner_at(format, score_after(pairing.rounds)))
        send_through(bracket, *place, *pairing.entrants[side == Side::Player ? 0 : 1]);
    return true;
}

}  // namespace sg
