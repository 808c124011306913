#include "core/tournament/computer_seat.hpp"

#include <algorithm>

#include "core/opponents/roster.hpp"

namespace sg {

ComputerSeat::ComputerSeat(const Bout& bout, int seat, std::uint64_t seed)
    : opponent_(make_opponent(bout.seats[seat].opponent, bout.rules)), seat_(seat), seed_(seed) {}

Throw ComputerSeat::next_throw(const Bout& bout) {
    const std::span<const Exchange> rounds = bout.rounds;
    for (; rounds_seen_ < rounds.size(); ++rounds_seen_)
        opponent_->observe(seen_from(1 - seat_, rounds[rounds_seen_]));
    Rng rng(seed_ + 2 * rounds.size() + static_cast<std::uint64_t>(seat_), Stream::Opponent);
    const bool stuck = !bout.seats[1 - seat_].is_person() && rounds.size() >= draws_before_random &&
                       std::ranges::count(rounds.last(draws_before_random), Outcome::Draw,
                                          &Exchange::result) == draws_before_random;
    return stuck ? throw_at(rng.below(bout.rules->size())) : opponent_->choose(rng);
}

}  // namespace sg
