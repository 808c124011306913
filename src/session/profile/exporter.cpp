#include "session/profile/exporter.hpp"

#include "store/files/atomic_file.hpp"
#include "store/files/file_error.hpp"
#include "store/profile/history_export.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

void Exporter::start() {
    using Stage = ExportStatus::Stage;
    if (status_.stage == Stage::Working) return;
    const auto fail = [this](const Failure& failure) {
        status_ = {.stage = Stage::Failed, .failure = failure};
    };
    // This version cannot read a save from a newer version, so it would export an empty history.
    if (const auto& trouble = saves_.trouble(); trouble && trouble->failure.cause == Cause::NewerVersion) {
        fail(trouble->failure);
        return;
    }

    status_ = {Stage::Working};
    auto step = [this, parent = parent_, profile = profile_, now = clock_(),
                 job = std::shared_ptr<HistoryExport>()](Database& db) mutable -> SaveQueue::Reply {
        if (!job) job = std::make_shared<HistoryExport>(parent, now, profile);
        if (!job->advance(db)) return {};
        return [this, done = ExportStatus{Stage::Done, job->folder(), job->rows()}] { status_ = done; };
    };
    saves_.run_in_background({.step = std::move(step), .on_failure = fail, .finish_before_quitting = true});
}

Notice Exporter::save_card(const std::function<std::string()>& make_png) const try {
    const std::string png = make_png();
    std::filesystem::create_directories(parent_);
    std::filesystem::path file = parent_ / "tells-1.png";
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(file)); ++number)
        file = parent_ / ("tells-" + std::to_string(number) + ".png");
    replace_file(file, png);
    return {"tells_card.saved", {{"file", file.string()}}};
} catch (const std::runtime_error& error) {
    return {"tells_card.failed", {}, failure_of(error)};
}

}  // namespace sg
