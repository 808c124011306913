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
    bool daily_played() const { return progress_.last_daily_day == today(); }

    // True if a run is open. A saved run opens at start-up. A finished run stays open until `leave` or a new
    // run.
    bool has_run() const { return run_ != nullptr; }
    bool in_progress() const { return has_run() && !view().over(); }
    std::int64_t run_id() const { return saved_.id; }
    // Returns the state of the run after its last saved move.
    const RunView& view() const { return view_; }
    // True while a move is being saved. `view` does not include that move yet.
    bool saving() const { return moves_.saving(); }

    // These three start a run. They return false if a run is in progress, the content is faulty, the tier is
    // locked, or today's Daily was already played.
    bool start_fresh(int tier);
    bool start_seeded(int tier, std::uint64_t seed);
    bool start_daily();
    // Closes a finished run, and resumes another unfinished run if the save has one.
    void leave();

    // Makes the move. Returns false and changes nothing if it is not legal now.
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

    std::filesystem::path content_folder_;
    std::uint64_t next_seed_;
    Rng rng_;
    Services services_;
    MovePipeline moves_;

    std::optional<Notice> fault_;
    std::shared_ptr<const ContentText> files_text_;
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
