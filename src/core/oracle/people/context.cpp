#include "core/oracle/people/context.hpp"

#include "core/oracle/odds.hpp"

namespace sg::prediction {

int Context::cells() const {
    int count = 1;
    for (int item = 0; item < items(); ++item) count *= 3;
    return count;
}

std::string Context::name() const {
    std::string text = std::array{"throw", "step", "reply"}[static_cast<int>(frame)];
    const auto add = [&](const char* kind, int depth) {
        if (depth > 0) text.append("/").append(kind).append(std::to_string(depth));
    };
    add("outcomes", outcomes);
    add("steps", steps);
    add("player", player);
    add("machine", machine);
    add("replies", replies);
    add("machine_steps", machine_steps);
    return text;
}

std::optional<Situation> Context::situation(const RecentRounds& rounds) const {
    const int changes = std::max({steps, replies, machine_steps});
    const int needed =
        std::max({outcomes, player, machine, changes > 0 ? changes + 1 : 0, frame == Frame::Throw ? 0 : 1});
    if (rounds.size() < needed) return std::nullopt;

    const RecentRounds::Column& theirs = rounds.player();
    const RecentRounds::Column& ours = rounds.machine();
    int cell = 0;
    for (int ago = 0; ago < outcomes; ++ago) cell = cell * 3 + rotation(ours[ago], theirs[ago]);
    for (int ago = 0; ago < steps; ++ago) cell = cell * 3 + rotation(theirs[ago + 1], theirs[ago]);
    for (int ago = 0; ago < player; ++ago) cell = cell * 3 + theirs[ago];
    for (int ago = 0; ago < machine; ++ago) cell = cell * 3 + ours[ago];
    for (int ago = 0; ago < replies; ++ago) cell = cell * 3 + rotation(ours[ago + 1], theirs[ago]);
    for (int ago = 0; ago < machine_steps; ++ago) cell = cell * 3 + rotation(ours[ago + 1], ours[ago]);
    if (frame == Frame::Throw) return Situation{cell, 0};
    return Situation{cell, frame == Frame::Step ? theirs[0] : ours[0]};
}

std::optional<Cue> Context::cue(const RecentRounds& rounds) const {
    if (replies > 0 || machine_steps > 0) return std::nullopt;
    Cue now;
    for (int ago = outcomes - 1; ago >= 0; --ago) now.outcomes.push_back(rounds.round(ago).outcome());
    for (int ago = steps - 1; ago >= 0; --ago)
        now.steps.push_back(step_between(rounds.round(ago + 1).player, rounds.round(ago).player));
    for (int ago = player - 1; ago >= 0; --ago) now.player.push_back(rounds.round(ago).player);
    for (int ago = machine - 1; ago >= 0; --ago) now.machine.push_back(rounds.round(ago).machine);
    return now;
}

}  // namespace sg::prediction
