// The Gauntlet run in play.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <utility>

#include "core/gauntlet/progress.hpp"
#include "core/gauntlet/run.hpp"
#include "core/notice.hpp"
#include "session/move_path.hpp"
#include "store/gauntlet/gauntlet_table.hpp"

namespace sg::gauntlet {

// A move that is on disk, and the run as it stood after it.
struct MoveSaved {
    Move move;
    RunView view;
};

class LiveGauntlet {
public:
    // The first fresh run takes `seed`, modulo RunSetup::seeds; later ones are drawn from it.
    LiveGauntlet(const std::filesystem::path& content_folder, std::uint64_t seed, const Services& services);
    LiveGauntlet(const LiveGauntlet&) = delete;

    // Why the content files were refused, if they were. No run can start then, and `content` may be empty.
    const std::optional<Notice>& fault() const { return fault_; }
    // The content that the current run started with, or the installed content if no run is open.
    const Content& content() const { return run_ ? *run_content_ : contents_.front(); }
    const Progress& progress() const { return progress_; }
    // The hardest tier that a new run may be on.
    int top_tier() const;
    // UTC, in days since 1970.
    int today() const { return day_of(services_.clock()); }
    bool daily_played() const { return progress_.last_daily_day == today(); }

    // A saved run is resumed at start-up. One that is over stays on view until the next starts or it is left.
    bool has_run() const { return run_ != nullptr; }
    bool in_progress() const { return has_run() && !view().over(); }
    std::int64_t run_id() const { return saved_.id; }
    // The run up to its last saved move.
    const RunView& view() const { return view_; }
    // Whether a move is on its way to the disk, so that `view` is behind.
    bool saving() const { return moves_.saving(); }

    // These return false if a run is in progress, the content is faulty, the tier is locked or the Daily is
    // played.
    bool start_fresh(int tier);
    bool start_seeded(int tier, std::uint64_t seed);
    bool start_daily();
    // Drops a run that is over, and resumes another unfinished one if the save held any.
    void leave();

    // False, with nothing changed, if the move cannot be made now.
    bool play(const Move& move);
    void sign(std::int64_t run, const std::string& initials);

    std::vector<MoveSaved> take_events() { return std::exchange(events_, {}); }

private:
    bool start(std::int64_t id, const RunSetup& setup);
    // Resumes the first unfinished run that can be replayed. With an id, only that run is tried.
    bool resume_waiting(std::optional<std::int64_t> id);
    bool resume(const SavedRun& saved);
    void show(const SavedRun& saved, const Content& content, std::unique_ptr<Run> run);
    void refresh_waiting();
    void refresh_progress();

    std::uint64_t next_seed_;
    Rng rng_;
    Services services_;
    MovePath moves_;

    std::optional<Notice> fault_;
    std::shared_ptr<const ContentText> files_text_;
    // The installed content, then that of each resumed run. None is dropped, so a scene may keep a reference.
    std::deque<Content> contents_;
    Progress progress_;
    std::vector<SavedRun> waiting_;

    SavedRun saved_;
    const Content* run_content_ = nullptr;
    std::unique_ptr<Run> run_;  // with the moves that are still being saved
    RunView view_;
    std::vector<MoveSaved> events_;
};

}  // namespace sg::gauntlet
