// Runs the current Gauntlet run, and saves its moves.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <utility>

#include "core/gauntlet/progress.hpp"
#include "core/gauntlet/run.hpp"
#include "core/notice.hpp"
#include "session/move_pipeline.hpp"
#include "store/gauntlet/gauntlet_table.hpp"

namespace sg::gauntlet {

// Event: a move is saved to disk. Holds the state of the run after that move.
struct MoveSaved {
    Move move;
    RunView view;
};

// Returns the floor that the screen names, from 1. On the map it is the one that the player is choosing.
inline int floor_shown(const RunView& view) {
    return static_cast<int>(view.path.size()) + (view.phase == Phase::Map ? 1 : 0);
}

class LiveGauntlet {
public:
    // The first new run uses `seed` modulo RunSetup::seeds. Later runs use random seeds derived from it.
    LiveGauntlet(std::filesystem::path content_folder, std::uint64_t seed, const Services& services);
    LiveGauntlet(const LiveGauntlet&) = delete;

    // Returns the error in the content files, if any. No run can start then, and `content` may be empty.
    const std::optional<Notice>& fault() const { return fault_; }
    // Returns the content that the current run started with, or the installed content if no run is open.
    const Content& content() const { return run_ ? *run_content_ : *installed_; }
    // Reads the content files again, for the next run. If they are faulty, returns why and keeps the old
    // content.
    std::optional<Failure> load_files();
    const Progress& progress() const { return progress_; }
    // Returns the hardest tier that the player has unlocked.
    int top_tier() const;
    // Returns the UTC date, in days since 1970.
    int today() const { return day_of(services_.clock()); }
    bool daily_played() const;
    bool daily_under_way() const;

    // True if a run is open. A saved run opens at start-up. A finished run stays open until `leave` or a new
    // run.
    bool has_run() const { return run_ != nullptr; }
    bool in_progress() const { return has_run() && !view().over(); }
    // True if a run other than today's Daily is unfinished. That Daily has a slot of its own.
    bool run_under_way() const;
    std::int64_t run_id() const { return saved_.id; }
    // Returns the state of the run after its last saved move.
    const RunView& view() const { return view_; }
    // True while a move is being saved. `view` does not include that move yet.
    bool saving() const { return moves_.saving(); }

    // These two return false if the content is faulty, the tier or the glove is locked, or the open run is
    // unfinished and is not today's Daily. A Seeded run may use any glove.
    bool start_fresh(int tier, int glove = 0);
    bool start_seeded(int tier, std::uint64_t seed, int glove = 0);
    // Starts or resumes today's Daily, and puts any other run aside. Returns false if it was already played.
    bool start_daily();
    // Closes a finished run, and opens an unfinished one if there is any. Today's Daily comes last.
    void leave();

    // Makes the move. Returns false and changes nothing if it is not legal now.
    bool play(const Move& move);
    void sign(std::int64_t run, const std::string& initials);

    std::vector<MoveSaved> take_events() { return std::exchange(events_, {}); }

private:
    bool start(std::int64_t id, const RunSetup& setup);
    // Closes the open run. If it is unfinished, it can be resumed later.
    void put_aside();
    // Opens the first of the wanted waiting runs that can be read.
    bool resume_waiting(const std::function<bool(std::int64_t id)>& wanted);
    bool resume(SavedRun saved);
    void show(const SavedRun& saved, std::unique_ptr<Run> run);
    // A Daily's id comes from its date, so that two running copies of the game cannot both record it.
    std::int64_t daily_id() const { return -today(); }
    void refresh_waiting();
    void refresh_progress();

    std::filesystem::path content_folder_;
    std::uint64_t next_seed_;
    Rng rng_;
    Services services_;
    MovePipeline moves_;

    std::optional<Notice> fault_;
    std::int64_t installed_hash_ = 0;
    // Every content that has been loaded. None is dropped, so a scene may keep a reference.
    std::deque<Content> contents_;
    const Content* installed_ = &contents_.emplace_back();
    Progress progress_;
    std::vector<SavedRun> waiting_;

    SavedRun saved_;
    const Content* run_content_ = nullptr;
    std::unique_ptr<Run> run_;  // includes the moves that are still being saved
    RunView view_;
    std::vector<MoveSaved> events_;
};

}  // namespace sg::gauntlet
