#include "session/tournament/live_tournament.hpp"

#include "session/entropy.hpp"
#include "store/tournament/tournament_table.hpp"

namespace sg {

LiveTournament::LiveTournament(std::uint64_t seed, const Services& services, const RulesFrom& rules_from,
                               LiveParty& party)
    : rng_(seed, Stream::Map), saves_(services.saves), moves_(services), party_(party) {
    saves_.read(load_tournament, [this, services, rules_from](const std::optional<SavedTournament>& saved) {
        try {
            if (saved) resume(*saved, rules_from);
        } catch (const std::exception&) {
            services.notify_once({"notice.tournament_unresumable"}, saved->id);
        }
    });
}

void LiveTournament::resume(const SavedTournament& saved, const RulesFrom& rules_from) {
    TournamentSetup setup = saved.setup;
    setup.rules = rules_from(saved.rules);
    Bracket bracket = draw_bracket(setup);
    const auto thrown = [&](std::size_t at) {
        return throw_at(std::clamp(saved.throws[at] - 'a', -1, RuleSet::most_gestures));
    };
    for (std::size_t at = 0; at < saved.throws.size(); at += 2)
        if (!add_round(bracket, thrown(at), thrown(at + 1)))
            throw std::runtime_error("round " + std::to_string(at / 2 + 1) + " is against its rules");
    id_ = saved.id;
    throws_ = saved.throws;
    draft_ = setup;
    shown_ = latest_ = bracket;
    follow_guests();
}

void LiveTournament::follow_guests() {
    const auto refresh = [this](std::vector<Entrant>& entrants) {
        for (Entrant& entrant : entrants) entrant = party_.refreshed(entrant);
        tell_apart(entrants);
    };
    const std::vector<Guest> here = queue_of({}, party_.guests());
    std::erase_if(draft_.entrants, [&](const Entrant& entrant) {
        return entrant.guest != 0 && find_guest(here, entrant.guest) == nullptr;
    });
    for (const Guest& guest : here)
        if (!draft_.full() && std::ranges::count(draft_.entrants, guest.id, &Entrant::guest) == 0)
            draft_.entrants.push_back(guest.entrant());
    refresh(draft_.entrants);
    if (!latest_) return;
    refresh(latest_->setup.entrants);
    shown_->setup.entrants = latest_->setup.entrants;
}

bool LiveTournament::start(const SharedRules& rules) {
    draft_.rules = rules;
    if (latest_ || !draft_.playable()) return false;
    draft_.seed = static_cast<std::uint64_t>(rng_.below(std::numeric_limits<int>::max()));
    tell_apart(draft_.entrants);
    id_ = fresh_id();
    throws_.clear();
    pairing_ = 0;
    shown_ = latest_ = draw_bracket(draft_);
    save();
    return true;
}

void LiveTournament::close() {
    saves_.write([id = std::exchange(id_, 0)](Database& db) { close_tournament(db, id); });
    moves_.leave_game();
    latest_.reset();
    shown_.reset();
    computers_ = {};
}

void LiveTournament::open_bout() {
    party_.end_if_stale();
    pairing_ = latest_->next().value();
    bout_ = latest_->bout_of(pairing_);
    const std::uint64_t seed = latest_->setup.seed + (static_cast<std::uint64_t>(pairing_) << 32U);
    for (const int seat : both_seats) {
        if (bout_.seats[seat].is_person())
            computers_[seat].reset();
        else
            computers_[seat].emplace(bout_, seat, seed);
    }
    if (bout_.seats[0].is_person()) lock_computers();
    shown_bout_ = bout_;
}

// Locks each computer's throw, before any person's throw is read.
void LiveTournament::lock_computers() {
    for (const int seat : both_seats)
        if (computers_[seat] && !bout_.winner())
            picks_.take(bout_, seat, computers_[seat]->next_throw(bout_));
}

bool LiveTournament::pick(int seat, Throw thrown) {
    const std::size_t before = bout_.rounds.size();
    if (!latest_ || computers_[seat] || !picks_.take(bout_, seat, thrown)) return false;
    if (record_round(before)) {
        lock_computers();
        save();
    }
    shown_bout_.picked = bout_.picked;
    return true;
}

void LiveTournament::play_round() {
    if (!computers_[0] || !computers_[1]) return;
    const std::size_t before = bout_.rounds.size();
    lock_computers();
    if (record_round(before)) save();
}

void LiveTournament::play_out() {
    if (!computers_[0] || !computers_[1]) return;
    while (!bout_.winner()) {
        const std::size_t before = bout_.rounds.size();
        lock_computers();
        record_round(before);
    }
    save();
}

bool LiveTournament::record_round(std::size_t rounds_before) {
    if (bout_.rounds.size() == rounds_before) return false;
    const Exchange throws = bout_.rounds.back();
    add_round(*latest_, throws.player, throws.machine);
    for (const Throw thrown : {throws.player, throws.machine})
        throws_ += static_cast<char>('a' + index_of(thrown));
    return true;
}

void LiveTournament::save() {
    const SavedTournament saved{id_, latest_->setup, latest_->setup.rules->source, throws_,
                                latest_->podium()};
    Change tally;
    if (pairing_ > 0 && (bout_.seats[0].guest != 0 || bout_.seats[1].guest != 0))
        tally =
            party_.record({id_ ^ pairing_, pairing_ == 1 ? PartyGameKind::Final : PartyGameKind::Tournament,
                           bout_, bout_.winner()});
    const auto rows = [saved, tally](Database& db) {
        save_tournament(db, saved);
        if (tally) tally(db);
    };
    moves_.commit(
        {.rows = rows, .reveal = [this, bracket = latest_, pairing = pairing_, rounds = bout_.rounds] {
             shown_ = bracket;
             if (pairing == pairing_) shown_bout_.rounds = rounds;
         }});
}

}  // namespace sg
