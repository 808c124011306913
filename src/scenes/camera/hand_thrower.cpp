#include "scenes/camera/hand_thrower.hpp"

#include "engine/hand_vote.hpp"
#include "scenes/camera/camera_view.hpp"
#include "scenes/hands/rule_art.hpp"

namespace sg {
namespace {

constexpr float steady_hand_seconds = 0.6F;
constexpr float counted_beat_seconds = 0.45F;
// Wait this long after the last beat before reading the hand. It is still opening, and the camera lags a
// frame or two.
constexpr float opening_seconds = 0.25F;
constexpr float voting_seconds = 0.4F;
// Voting goes on longer for a slow camera, until it has this many frames.
constexpr std::size_t frames_wanted = 5;
constexpr float longest_vote_seconds = 2;
constexpr std::size_t resting_frames_watched = 20;

std::vector<Throw> readable_throws(const RuleSet& rules) {
    std::vector<Throw> throws;
    for (const HandShape shape : {HandShape::Fist, HandShape::Open, HandShape::Vee})
        if (const std::optional<Throw> thrown = throw_shown(shape, rules)) throws.push_back(*thrown);
    return throws;
}

}  // namespace

bool HandThrower::in_use() const {
    return context_.settings.camera && !readable_throws(*duel_.rules()).empty();
}

void HandThrower::warn_of_unreadable_gestures() const {
    const RuleSet& rules = *duel_.rules();
    const std::vector<Throw> readable = readable_throws(rules);
    std::string names;
    for (const Throw thrown : rules.throws())
        if (std::ranges::count(readable, thrown) == 0)
            names += (names.empty() ? "" : context_.text("unit.comma")) +
                     RuleArt(context_.text, rules).name(thrown);
    if (context_.settings.camera && !names.empty())
        context_.notify({"camera.needs_button", {{"names", names}}});
}

std::optional<Throw> HandThrower::step(bool may_start) {
    const CameraFeed& feed = context_.camera;
    if (!feed.latest()) {
        cancel_count();
        return std::nullopt;
    }
    if ((counting_ || resting_) && !feed.fresh_shapes().empty())
        trail_.add(*feed.latest(), show_.awaiting_result());
    if (!counting_) {
        wait_for_a_hand(may_start);
    } else if (show_.awaiting_result()) {
        seconds_ += step_seconds;
        if (seconds_ > opening_seconds)
            frames_.insert(frames_.end(), feed.fresh_shapes().begin(), feed.fresh_shapes().end());
        if (seconds_ >
            (frames_.size() < frames_wanted ? longest_vote_seconds : opening_seconds + voting_seconds))
            return finish_vote();
    }
    return std::nullopt;
}

void HandThrower::wait_for_a_hand(bool may_start) {
    if (resting_ && trail_.size() >= resting_frames_watched) {
        resting_ = !trail_.moved() && trail_.stayed_in_view();
        trail_.drop_oldest();
    }
    const bool ready = may_start && !resting_ && context_.camera.latest()->shape != HandShape::Absent;
    seconds_ = ready ? seconds_ + step_seconds : 0;
    if (seconds_ < steady_hand_seconds) return;
    seconds_ = 0;
    counting_ = true;
    trail_ = {};
    show_.count_in(counted_beat_seconds);
}

std::optional<Throw> HandThrower::finish_vote() {
    const HandShape shape = vote_on(frames_).value_or(HandShape::Unsure);
    const bool took_part = trail_.took_part(shape);
    const std::optional<Throw> thrown = took_part ? throw_shown(shape, *duel_.rules()) : std::nullopt;
    counting_ = !thrown;
    cancel_count();
    if (thrown) return thrown;
    resting_ = !took_part;
    seconds_ = -steady_hand_seconds;  // leaves time to read the message
    context_.audio.play(Sound::Deny);
    banner_.show({"rematch", context_.text("camera.again"),
                  context_.text(took_part ? "camera.again_why" : "camera.again_still"), theme::gold});
    return std::nullopt;
}

void HandThrower::cancel_count() {
    if (std::exchange(counting_, false)) show_.cancel_count();
    seconds_ = 0;
    frames_.clear();
    trail_ = {};
}

}  // namespace sg
