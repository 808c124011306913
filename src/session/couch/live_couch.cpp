#include "session/couch/live_couch.hpp"

#include "session/entropy.hpp"

namespace sg {

LiveCouch::LiveCouch(std::uint64_t seed, const Services& services, LiveParty& party)
    : secrets_(seed, Stream::Secret),
      tracks_(seed, Stream::Loot),
      moves_(services),
      party_(party),
      safe_(RaceSafe::plan({}, secrets_), 0) {}

void LiveCouch::sit_down(const SharedRules& rules, std::optional<Format> plain,
                         const std::array<Entrant, 2>& seats) {
    party_.end_if_stale();
    moves_.leave_game();
    bout_ = {
        rules, plain.value_or(Format::FirstTo10), {party_.refreshed(seats[0]), party_.refreshed(seats[1])}};
    if (!plain) bout_.stakes = deal_stakes(*rules, tracks_);
    shown_ = bout_;
    half_time_ = false;
    safe_ = RaceSafe(RaceSafe::plan(next_law(), secrets_), races_run_ % 2);
    game_id_ = fresh_id();
    match_ += 1;
}

void LiveCouch::rematch() {
    const Bout last = bout_;
    sit_down(last.rules, last.stakes.empty() ? std::optional(last.format) : std::nullopt, last.seats);
}

bool LiveCouch::pick(int seat, Throw thrown) {
    const std::size_t before = bout_.rounds.size();
    if (half_time_ || !picks_.take(bout_, seat, thrown)) return false;
    shown_.picked = bout_.picked;
    if (bout_.rounds.size() == before) return true;
    half_time_ = bout_.at_half_time();
    moves_.commit({.rows = party_.record({game_id_, PartyGameKind::Couch, bout_, bout_.winner()}),
                   .reveal = [this, round = bout_.rounds.back()] { shown_.rounds.push_back(round); }});
    return true;
}

std::vector<Turn> LiveCouch::turns_tonight(int seat) const {
    return turns_of(party_.evening(), bout_.seats[seat].guest, *bout_.rules);
}

Verdict LiveCouch::verdict() const {
    Verdict verdict = verdict_on(bout_.rules, rounds_between(party_.evening(), bout_.seats[0].guest,
                                                             bout_.seats[1].guest, *bout_.rules));
    // Habits are counted over the whole evening, so that half time and the awards say the same.
    for (const int seat : both_seats)
        verdict.seats[seat] = {strongest_quirk(*bout_.rules, turns_tonight(seat)),
                               verdict.seats[seat].beaten};
    return verdict;
}

Law LiveCouch::next_law() const {
    return choice_.law.value_or(named_safes[static_cast<std::size_t>(races_run_) % named_safes.size()].law);
}

std::optional<Refusal> LiveCouch::guess(std::string_view typed) {
    if (race().vault.over()) return std::nullopt;
    const std::variant<int, Refusal> checked = check_guess(race().vault, typed);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) return *refusal;
    safe_.guess(std::get<int>(checked));
    if (!race().vault.over()) return std::nullopt;
    races_run_ += 1;
    moves_.commit({.rows = party_.record({fresh_id(),
                                          PartyGameKind::Race,
                                          {.seats = bout_.seats},
                                          race().winner(),
                                          race().vault.terms.law,
                                          race().hit_among})});
    return std::nullopt;
}

}  // namespace sg
