#include "core/vault/position.hpp"

#include <algorithm>

#include "core/vault/narrowing.hpp"

namespace sg {
namespace {

void hear_liar(Position& position, int guess, Answer heard, int most_lies) {
    position.stretches = narrowed(position.stretches, guess, heard, most_lies);
    const std::vector<Stretch>& left = position.stretches;
    position.open = left.empty() ? Range{1, 0} : Range{left.front().range.low, left.back().range.high};
}

void hear_echo(Position& position, int guess, Answer heard) {
    Range& open = position.open;
    if (position.pending != 0) open = narrowed(open, position.pending, heard);
    position.pending = guess;
    if (guess == open.low)
        ++open.low;
    else if (guess == open.high)
        --open.high;
}

void follow_flight(Position& position, const Law& law, Range range, int guess) {
    const Range from = position.open;
    position.open = {fled_to(law, range, from.low, guess), fled_to(law, range, from.high, guess)};
    const int stopped = from.size() - position.open.size();
    const bool upward = from.low > guess;
    position.piled_low = upward ? 0 : position.piled_low + stopped;
    position.piled_high = upward ? position.piled_high + stopped : 0;
}

}  // namespace

std::vector<Stretch> Position::possible() const {
    if (!stretches.empty()) return stretches;
    if (open.contains(pending)) return {{{open.low, pending - 1}, 0}, {{pending + 1, open.high}, 0}};
    return {{open, 0}};
}

Position opening_position(const Law& law, Range range) {
    Position position{.open = range, .trips_left = law.trips};
    if (law.lies > 0) position.stretches.push_back({range, 0});
    return position;
}

Position after_miss(const Law& law, Range range, const Position& before, int guess, Answer heard) {
    Position after = before;
    if (law.lies > 0)
        hear_liar(after, guess, heard, law.lies);
    else if (law.echo)
        hear_echo(after, guess, heard);
    else
        after.open = narrowed(before.open, guess, heard);
    const bool answered = !law.echo || before.pending != 0;
    if (law.trips > 0 && answered && heard == Answer::Lower) --after.trips_left;
    if (law.flight > 0 && after.open.size() > 0) follow_flight(after, law, range, guess);
    return after;
}

int fled_to(const Law& law, Range range, int number, int guess) {
    const int step = law.step(range);
    return number > guess ? std::min(range.high, number + step) : std::max(range.low, number - step);
}

Position position_in(const VaultView& view) {
    const Law& law = view.terms.law;
    Position position = opening_position(law, view.terms.range);
    Answer earlier = Answer::Pending;
    for (const Attempt& attempt : view.attempts) {
        if (attempt.answer == Answer::TimedOut) continue;
        position =
            after_miss(law, view.terms.range, position, attempt.guess, law.echo ? earlier : attempt.answer);
        earlier = attempt.answer;
    }
    return position;
}

}  // namespace sg
