#include "core/duel/pattern.hpp"

namespace sg {
namespace {

// True if `read` gives `wanted` for the rounds just before index `next`. Rounds before `earliest` never
// match.
template <class Item, class Read>
bool ends_with(const std::vector<Item>& wanted, std::size_t next, std::size_t earliest, const Read& read) {
    if (wanted.empty()) return true;
    if (next < earliest + wanted.size()) return false;
    std::size_t at = next - wanted.size();
    for (const Item item : wanted)
        if (read(at++) != item) return false;
    return true;
}

bool cue_holds(std::span<const Exchange> rounds, std::size_t next, const Cue& cue) {
    return ends_with(cue.outcomes, next, 0, [&](std::size_t at) { return rounds[at].outcome(); }) &&
           ends_with(cue.player, next, 0, [&](std::size_t at) { return rounds[at].player; }) &&
           ends_with(cue.machine, next, 0, [&](std::size_t at) { return rounds[at].machine; }) &&
           ends_with(cue.steps, next, 1,
                     [&](std::size_t at) { return step_between(rounds[at - 1].player, rounds[at].player); });
}

}  // namespace

Step step_under(const RuleSet& rules, Throw from, Throw to) {
    if (from == to) return Step::Stay;
    return rules.beats(to, from) ? Step::Up : Step::Down;
}

int move_in(Frame frame, const RuleSet& rules, Exchange last, Throw thrown) {
    if (frame == Frame::Throw) return index_of(thrown);
    return index_of(step_under(rules, frame == Frame::Step ? last.player : last.machine, thrown));
}

Pattern count_pattern(std::span<const Exchange> rounds, const Cue& cue, Frame frame, int move,
                      const RuleSet& rules) {
    const auto move_made = [&](std::size_t at) {
        return move_in(frame, rules, at == 0 ? Exchange{} : rounds[at - 1], rounds[at].player);
    };
    Pattern pattern{cue, frame, move};
    for (std::size_t at = frame == Frame::Throw ? 0 : 1; at < rounds.size(); ++at) {
        if (!cue_holds(rounds, at, cue)) continue;
        pattern.out_of += 1;
        pattern.times += move_made(at) == move ? 1 : 0;
    }
    return pattern;
}

}  // namespace sg
