#include "app/player_art.hpp"

#include <cstring>

#include "core/duel/rule_set.hpp"
#include "platform/render/pixels.hpp"
#include "store/files/file_error.hpp"

namespace sg {
namespace {

// Each takes 1 MB. A screen shows the art of at most two sets.
constexpr int most_drawings_kept = 2 * RuleSet::most_gestures;

Picture picture_of(const Drawing& drawing) {
    Surface surface = blank_surface(Drawing::side, Drawing::side);
    std::memcpy(surface->pixels, drawing.pixels.data(), drawing.pixels.size());
    return {std::move(surface)};
}

}  // namespace

SharedPicture PlayerArt::get(const std::string& path) {
    const auto [entry, is_new] = drawings_.try_emplace(path);
    if (is_new) waiting_.push_back(path);
    return entry->second;
}

std::optional<Notice> PlayerArt::poll() {
    if (waiting_.empty()) return std::nullopt;
    const std::string path = waiting_.front();
    std::optional<Notice> refusal;
    try {
        if (!job_) job_ = start_drawing(path);
        const std::optional<Drawing> drawing = job_();
        if (!drawing) return std::nullopt;
        drawings_[path] = std::make_shared<const Picture>(picture_of(*drawing));
    } catch (const std::runtime_error& error) {
        refusal = Notice{"notice.art_refused", {}, failure_of(error)};
    }
    job_ = nullptr;
    waiting_.pop_front();
    if (refusal) return refusal;
    drawn_.push_back(path);
    if (std::ssize(drawn_) > most_drawings_kept) {
        drawings_.erase(drawn_.front());
        drawn_.pop_front();
    }
    return std::nullopt;
}

void PlayerArt::clear() {
    *this = {};
}

}  // namespace sg
