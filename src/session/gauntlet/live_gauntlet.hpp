// The Gauntlet run in play: checks a move, saves it, and only then shows what it led to.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <utility>

#include "core/gauntlet/progress.hpp"
#include "core/gauntlet/run.hpp"
#include "core/notice.hpp"
#include "session/clock.hpp"
#include "store/gauntlet/gauntlet_table.hpp"

namespace sg {
class SaveQueue;
}

namespace sg::gauntlet {

// A move that is on disk, and the run as it stood after it.
struct MoveSaved {
    Move move;
    RunView view;
};

class LiveGauntlet {
public:
    // The first fresh run takes `seed`, modulo RunSetup::seeds; later ones are drawn from it.
    LiveGauntlet(const std::filesystem::path& content_folder, std::uint64_t seed, Clock clock,
                 SaveQueue& saves, Notices& notices);
    LiveGauntlet(const LiveGauntlet&) = delete;

    // Why the content files were refused, or empty. With a fault no run can start, and `content` may be
    // empty.
    const std::optional<Notice>& fault() const { return fault_; }
    // That of the run, which may be older than the files; theirs when there is no run.
    const Content& content() const { return run_ ? *run_content_ : contents_.front(); }
    const Progress& progress() const { return progress_; }
    // The hardest tier that a new run may be on.
    int top_tier() const;
    // UTC, in days since 1970.
    int today() const { return day_of(clock_()); }
    bool daily_played() const { return progress_.last_daily_day == today(); }

    // A saved run is resumed at start-up. One that is over stays on view until the next starts or it is left.
    bool has_run() const { return run_ != nullptr; }
    bool in_progress() const { return has_run() && !view().over(); }
    std::int64_t run_id() const { return saved_.id; }
    // As far as it is saved.
    const RunView& view() const { return view_; }
    // Whether a move is on its way to the disk, so that `view` is behind.
    bool saving() const { return moves_unsaved_ > 0; }

    // Each is false while a run is in progress, with a fault, for a locked tier, or for a Daily already
    // played.
    bool start_fresh(int tier);
    bool start_seeded(int tier, std::uint64_t seed);
    bool start_daily();
    // Drops a run that is over, and takes up another unfinished one if the save held any.
    void leave();

    // False, with nothing changed, if the move cannot be made now.
    bool play(const Move& move);
    void sign(std::int64_t run, const std::string& initials);

    std::vector<MoveSaved> take_events() { return std::exchange(events_, {}); }

private:
    bool start(std::int64_t id, const RunSetup& setup);
    // The first waiting run that replays, of that id if one is given.
    bool take_up(std::optional<std::int64_t> id);
    bool resume(const SavedRun& saved);
    void show(const SavedRun& saved, const Content& content, std::unique_ptr<Run> run);
    void refresh_waiting();
    // Before `then`, progress is what the save now holds, or takes in `feats` if the write failed.
    void commit(std::function<void(Database&)> change, const Feats& feats, std::function<void()> then);

    std::uint64_t next_seed_;
    Rng rng_;
    Clock clock_;
    SaveQueue& saves_;
    Notices& notices_;

    std::optional<Notice> fault_;
    std::shared_ptr<const ContentText> files_text_;
    // The files' first, then those of resumed runs. None is dropped, so a scene may keep a reference.
    std::deque<Content> contents_;
    Progress progress_;
    std::vector<SavedRun> waiting_;

    SavedRun saved_;
    const Content* run_content_ = nullptr;
    std::unique_ptr<Run> run_;  // with the moves that are still being saved
    RunView view_;
    int moves_unsaved_ = 0;
    std::vector<MoveSaved> events_;
};

}  // namespace sg::gauntlet
