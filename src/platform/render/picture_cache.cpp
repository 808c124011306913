#include "platform/render/picture_cache.hpp"

#include <algorithm>

namespace sg {
namespace {

constexpr std::int64_t longest_fade_frames = 10;

}  // namespace

PictureCache::Found PictureCache::request(const PictureKey& key, const PictureKey& family, const Job& job) {
    Entry& entry = use(key);
    if (!entry.picture && !entry.needed_since) {
        entry.needed_since = frame_;
        if (!entry.job) prepare(entry, job);
        threads_.add(entry.job, true);
    }
    if (!entry.picture && (entry.needed_since == frame_ || !patience_)) wait_for(entry);

    std::weak_ptr<const Picture>& latest = latest_in_family_[family.bytes()];
    if (!entry.picture) {
        entry.missed = latest.expired();
        return {latest.lock()};
    }
    latest = entry.picture;
    if (!entry.missed) return {entry.picture};
    // The fade is as long as the delay was, so that a picture that is one frame late just appears.
    const auto frames =
        std::clamp<std::int64_t>(entry.ready_since - *entry.needed_since, 1, longest_fade_frames);
    return {entry.picture, std::min(1.0F, real(frame_ - entry.ready_since + 1) / real(frames))};
}

void PictureCache::preload(const PictureKey& key, const Job& job) {
    Entry& entry = use(key);
    if (entry.picture || entry.job) return;
    prepare(entry, job);
    threads_.add(entry.job, false);
}

void PictureCache::next_frame(std::size_t budget_bytes, Patience patience) {
    // Cancels what was needed and no longer is, so that dragging the window's edge builds no backlog.
    std::erase_if(entries_, [this](const auto& item) {
        const Entry& entry = item.second;
        return !entry.picture && (entry.needed_since || !entry.job) && entry.last_frame != frame_;
    });
    frame_ += 1;
    patience_ = patience;
    threads_.help_until(std::chrono::steady_clock::now() + patience.value_or(Patience::value_type::zero()));
    collect_finished();
    if (bytes_ > budget_bytes) evict_down_to(budget_bytes);
}

void PictureCache::evict_down_to(std::size_t budget_bytes) {
    std::vector<decltype(entries_)::iterator> unused;
    for (auto item = entries_.begin(); item != entries_.end(); ++item)
        if (item->second.picture && item->second.last_frame < frame_ - 1) unused.push_back(item);
    std::ranges::sort(unused, {}, [](const auto& item) { return item->second.last_frame; });
    for (const auto& item : unused) {
        if (bytes_ <= budget_bytes) break;
        bytes_ -= item->second.picture->bytes();
        entries_.erase(item);
    }
}

bool PictureCache::is_ready(const PictureKey& key) const {
    const auto item = entries_.find(key.bytes());
    return item != entries_.end() && item->second.picture;
}

void PictureCache::clear() {
    entries_.clear();
    latest_in_family_.clear();
    bytes_ = 0;
}

PictureCache::Entry& PictureCache::use(const PictureKey& key) {
    const auto [item, is_new] = entries_.try_emplace(key.bytes());
    if (is_new) created_ += 1;
    item->second.last_frame = frame_;
    return item->second;
}

void PictureCache::keep(Entry& entry, Picture picture) {
    bytes_ += picture.bytes();
    entry.picture = std::make_shared<const Picture>(std::move(picture));
    entry.ready_since = frame_;
    entry.job.reset();
}

void PictureCache::prepare(Entry& entry, const Job& job) {
    entry.job = std::make_shared<RasterJob>();
    entry.job->task = std::packaged_task<Picture()>(job);
    entry.result = entry.job->task.get_future();
}

void PictureCache::wait_for(Entry& entry) {
    if (patience_) {
        const auto deadline = std::chrono::steady_clock::now() + *patience_;
        if (patience_->count() > 0) threads_.help_with(*entry.job);
        const bool ready = entry.result.wait_until(deadline) == std::future_status::ready;
        patience_ = std::max(deadline - std::chrono::steady_clock::now(), Patience::value_type::zero());
        if (!ready) return;
    }
    threads_.help_with(*entry.job);
    keep(entry, entry.result.get());
}

void PictureCache::collect_finished() {
    for (auto& [key, entry] : entries_)
        if (entry.job && entry.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            keep(entry, entry.result.get());
}

}  // namespace sg
