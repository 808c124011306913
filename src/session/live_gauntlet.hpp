// The Gauntlet run in play: checks a move, saves it, and only then shows what it led to.
#pragma once

#include <filesystem>
#include <memory>

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/progress.hpp"
#include "core/notice.hpp"
#include "session/clock.hpp"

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
    ~LiveGauntlet();

    // Why the content files were refused, or empty. With a fault no run can start, and `content` may be
    // empty.
    const std::string& fault() const;
    // That of the run, which may be older than the files; theirs when there is no run.
    const Content& content() const;
    const Progress& progress() const;
    // The hardest tier that a new run may be on.
    int top_tier() const;
    // UTC, in days since 1970.
    int today() const;

    // A saved run is resumed at start-up. One that is over stays on view until the next starts or it is left.
    bool has_run() const;
    bool in_progress() const { return has_run() && !view().over(); }
    std::int64_t run_id() const;
    // As far as it is saved.
    const RunView& view() const;
    // Whether a move is on its way to the disk, so that `view` is behind.
    bool saving() const;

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

    std::vector<MoveSaved> take_events();

private:
};

}  // namespace sg::gauntlet
